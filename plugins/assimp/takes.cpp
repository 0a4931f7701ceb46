#include "reading.h"

#include "assets/models/resampling.h"
#include "core/text.h"

#include <set>

namespace corbel::assimp {

namespace {

/// Seconds between two keys beyond which a curve may have run between them.
constexpr float sparseGap = 0.2F;

template <typename Key>
auto keysOf(const Key* keys, unsigned count, double ticksPerSecond) {
    Keys<decltype(toGlm(keys->mValue))> result;
    for (const Key& key : std::span(keys, count)) {
        if (const auto time = static_cast<float>(key.mTime / ticksPerSecond);
            result.times.empty() || time > result.times.back()) {
            result.times.push_back(time);
            result.values.push_back(toGlm(key.mValue));
        }
    }
    return result;
}

/// A 3DS rotation key is a step from the one before, and Assimp applies each on the wrong side.
void reorderSteps(std::vector<glm::quat>& turns) {
    glm::quat previous = turns.empty() ? glm::quat() : turns[0];
    for (std::size_t key = 1; key < turns.size(); ++key) {
        const glm::quat step = glm::inverse(previous) * turns[key];
        previous = std::exchange(turns[key], glm::normalize(step * turns[key - 1]));
    }
}

/// In radians, or as a share of the values' own size.
float change(const glm::quat& a, const glm::quat& b) {
    const glm::quat step = glm::conjugate(a) * b;
    return 2 * std::asin(std::min(glm::length(glm::vec3(step.x, step.y, step.z)), 1.0F));
}
float change(const glm::vec3& a, const glm::vec3& b) {
    return glm::distance(a, b) / std::max({glm::length(a), glm::length(b), 1e-3F});
}

template <typename T>
bool isSparse(const Keys<T>& keys) {
    for (std::size_t key = 1; key < keys.times.size(); ++key) {
        if (keys.times[key] - keys.times[key - 1] > sparseGap &&
            change(keys.values[key - 1], keys.values[key]) > 0.05F) {
            return true;
        }
    }
    return false;
}

/// `sparse` is set if the keys of some channel are.
Take readTake(const aiAnimation& animation, const Skeleton& skeleton, Format format, bool& sparse) {
    const double rate = format == Format::Studio || animation.mTicksPerSecond <= 0 ? 30 : animation.mTicksPerSecond;
    std::map<std::string, Track> channels;
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        Track track{0, keysOf(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                    keysOf(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                    keysOf(channel->mScalingKeys, channel->mNumScalingKeys, rate)};
        if (format == Format::Studio) {
            reorderSteps(track.rotation.values);
        }
        sparse = sparse || isSparse(track.translation) || isSparse(track.rotation) || isSparse(track.scale);
        channels[channel->mNodeName.C_Str()] = std::move(track);
    }
    Take take{QString::fromUtf8(animation.mName.C_Str()),
              static_cast<float>(std::max(animation.mDuration / rate, 0.0))};
    for (const auto& [name, bone] : skeleton.byName) {
        if (!channels.contains(name)) {
            continue;
        }
        Track& track = take.tracks.emplace_back(std::move(channels[name]));
        track.bone = bone;
        dropIfConstant(track.translation);
        dropIfConstant(track.rotation);
        dropIfConstant(track.scale);
    }
    std::ranges::sort(take.tracks, {}, &Track::bone);
    return take;
}

} // namespace

void keepTake(ImportedModel& model, Take take) {
    if (take.tracks.empty() && take.morphTracks.empty()) {
        model.report.append(Text::tr("The clip “%1” moves no bone, and was left out.").arg(take.name));
    } else {
        model.content.takes.push_back(std::move(take));
    }
}

void readTakes(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model) {
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        bool sparse = false;
        Take take = readTake(*animation, skeleton, format, sparse);
        if (animation->mNumMorphMeshChannels > 0) {
            model.report.append(Text::tr("The animation of these properties was left out: %1.")
                                    .arg(QString::fromUtf8(animation->mMorphMeshChannels[0]->mName.C_Str())));
        }
        if (sparse) {
            model.report.append(Text::tr("The keys of “%1” are far apart, and any curves between them were made "
                                         "straight. If it moves wrongly, export it baked at every frame.")
                                    .arg(take.name));
        }
        keepTake(model, std::move(take));
    }
}

} // namespace corbel::assimp
