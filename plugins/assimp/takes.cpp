#include "reading.h"

#include "assets/posing.h"
#include "core/text.h"

#include <set>

namespace corbel::assimp {

namespace {

/// Seconds between two keys beyond which a curve may have run between them.
constexpr float sparseGap = 0.2F;

/// Assimp 6 gives each key of a cubic glTF curve as three under one time: a tangent, the value and another tangent.
template <typename Key>
bool holdsTangents(std::span<const Key> keys) {
    if (keys.size() % 3 != 0) {
        return false;
    }
    for (std::size_t first = 0; first < keys.size(); first += 3) {
        if (keys[first].mTime != keys[first + 1].mTime || keys[first].mTime != keys[first + 2].mTime) {
            return false;
        }
    }
    return true;
}

template <typename Key>
auto keysOf(const Key* keys, unsigned count, double ticksPerSecond) {
    Keys<decltype(toGlm(keys->mValue))> result;
    const unsigned stride = holdsTangents(std::span(keys, count)) ? 3 : 1;
    for (unsigned index = stride / 2; index < count; index += stride) {
        const Key& key = keys[index];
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

template <typename T>
void dropIfConstant(Keys<T>& keys) {
    if (!keys.values.empty() &&
        std::ranges::all_of(keys.values, [&](const T& value) { return change(keys.values[0], value) < 1e-6F; })) {
        keys.times.resize(1);
        keys.values.resize(1);
    }
}

Transform sampled(const Track& track, Transform transform, float time) {
    sampleKeys(track.translation, time, true, transform.translation);
    sampleKeys(track.rotation, time, true, transform.rotation);
    sampleKeys(track.scale, time, true, transform.scale);
    return transform;
}

/// One track that moves a bone as its helpers' tracks move their chain. `tracks` has one for each node of it.
Track folded(const std::vector<const aiNode*>& chain, const std::vector<Track>& tracks) {
    std::set<float> times;
    for (const Track& track : tracks) {
        for (const std::vector<float>* each : {&track.translation.times, &track.rotation.times, &track.scale.times}) {
            times.insert(each->begin(), each->end());
        }
    }
    std::vector<Transform> rests;
    std::ranges::transform(chain, std::back_inserter(rests), [](const aiNode* node) { return transformOf(*node); });
    const auto at = [&](float time) {
        Transform whole;
        for (std::size_t part = 0; part < chain.size(); ++part) {
            whole = combined(whole, sampled(tracks[part], rests[part], time));
        }
        return whole;
    };
    Track result;
    const auto add = [&](float time) {
        const Transform transform = at(time);
        result.translation.times.push_back(time);
        result.translation.values.push_back(transform.translation);
        result.rotation.values.push_back(transform.rotation);
        result.scale.values.push_back(transform.scale);
    };
    for (const float time : times) {
        // Turning about a pivot carries the bone along an arc, which straight steps of two degrees follow closely.
        const float from = result.translation.times.empty() ? time : result.translation.times.back();
        const bool curves =
            change(at((from + time) / 2).translation, (at(from).translation + at(time).translation) / 2.0F) > 1e-4F;
        const float turnOfAStep = glm::radians(2.0F);
        int steps = 1;
        if (curves) {
            steps += static_cast<int>(change(at(from).rotation, at(time).rotation) / turnOfAStep);
        }
        for (int step = 1; step < steps; ++step) {
            add(glm::mix(from, time, static_cast<float>(step) / static_cast<float>(steps)));
        }
        add(time);
    }
    result.rotation.times = result.translation.times;
    result.scale.times = result.translation.times;
    return result;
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
        const std::vector<const aiNode*>& chain = skeleton.bones[bone].chain;
        std::vector<Track> tracks;
        bool driven = false;
        for (const aiNode* node : chain) {
            const auto channel = channels.find(node->mName.C_Str());
            driven = driven || channel != channels.end();
            tracks.push_back(channel == channels.end() ? Track() : channel->second);
        }
        if (!driven) {
            continue;
        }
        // A channel that names the node itself holds all of its transform, pre-rotation included.
        Track& track = take.tracks.emplace_back(channels.contains(name) ? tracks.back() : folded(chain, tracks));
        track.bone = bone;
        dropIfConstant(track.translation);
        dropIfConstant(track.rotation);
        dropIfConstant(track.scale);
    }
    std::ranges::sort(take.tracks, {}, &Track::bone);
    return take;
}

} // namespace

void readTakes(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model) {
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        bool sparse = false;
        Take take = readTake(*animation, skeleton, format, sparse);
        if (take.tracks.empty()) {
            model.report.append(Text::tr("The clip “%1” moves no bone, and was left out.").arg(take.name));
            continue;
        }
        if (sparse) {
            model.report.append(Text::tr("The keys of “%1” are far apart, and any curves between them were made "
                                         "straight. If it moves wrongly, export it baked at every frame.")
                                    .arg(take.name));
        }
        model.content.takes.push_back(std::move(take));
    }
}

} // namespace corbel::assimp
