// The clips of a GltfRig.
#include "assets/models/bone_frames.h"
#include "exporting/gltf_rig.h"

#include <set>

namespace corbel::exporting {
namespace {

/// Where keys are not enough, since what is exported does not run straight between them.
constexpr double samplesASecond = 60;

/// From the clip's start, with both of its ends.
std::vector<float> timesWithin(const Clip& clip, const std::vector<float>& takeTimes, bool isSampled) {
    constexpr float closest = 2e-5F;
    const auto duration = static_cast<float>(clip.duration());
    std::vector<float> times{0};
    for (const float time : takeTimes) {
        if (time > clip.from && time < clip.to - closest) {
            times.push_back(static_cast<float>(time - clip.from));
        }
    }
    for (int sample = 1; isSampled && sample / samplesASecond < duration - closest; ++sample) {
        times.push_back(static_cast<float>(sample / samplesASecond));
    }
    times.push_back(duration);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end(), [](float a, float b) { return b - a < closest; }), times.end());
    return times;
}

/// What the takes move. A clip sets all of that, so that no pose is left over from the clip before.
struct Moved {
    std::set<int> translations;
    std::set<int> rotations;
    std::set<int> scales;
};

Moved movedIn(const ModelContent& content) {
    Moved moved;
    for (const Take& take : content.takes) {
        for (const Track& track : take.tracks) {
            if (!track.translation.times.empty()) {
                moved.translations.insert(track.bone);
            }
            if (!track.rotation.times.empty()) {
                moved.rotations.insert(track.bone);
            }
            if (!track.scale.times.empty()) {
                moved.scales.insert(track.bone);
            }
        }
    }
    return moved;
}

/// In glTF's order, and each the short way from the one before.
std::vector<glm::vec4> storedRotations(const std::vector<glm::quat>& rotations) {
    std::vector<glm::vec4> stored;
    for (const glm::quat& turn : rotations) {
        const glm::vec4 own = glm::normalize(glm::vec4(turn.x, turn.y, turn.z, turn.w));
        stored.push_back(!stored.empty() && glm::dot(stored.back(), own) < 0 ? -own : own);
    }
    return stored;
}

} // namespace

std::vector<Transform> GltfRig::transformsOf(const Pose& pose) const {
    std::vector<Transform> transforms = pose.bones;
    std::vector<BoneFrame> frames;
    for (int index = 0; index < std::ssize(pose.bones); ++index) {
        const Bone& bone = content_.bones[index];
        const BoneFrame above = bone.parent < 0 ? BoneFrame() : frames[bone.parent];
        frames.push_back(above.child(bone.inherit, pose.bones[index]));
        const glm::vec3 undone =
            1.0F / glm::mix(above.scale, glm::vec3(1), glm::lessThan(glm::abs(above.scale), glm::vec3(1e-9F)));
        if (std::ranges::binary_search(unscaled_, index)) {
            transforms[index].translation *= above.scale;
            transforms[index].scale = frames[index].scale;
            transforms.push_back({.scale = undone});
        } else if (bone.inherit != Inherit::Matrix) {
            transforms[index].scale = frames[index].scale * undone;
        }
        transforms[index].translation *= unit_;
        if (bone.parent < 0) {
            transforms[index].translation += glm::inverse(glm::mat3(top_)) * pose.shift;
        }
    }
    return transforms;
}

int GltfRig::addTimes(const std::vector<float>& times) {
    const int accessor = file_.addAccessor(times, TINYGLTF_TYPE_SCALAR, GltfFile::Use::Other);
    file_.model.accessors[accessor].minValues = {times.front()};
    file_.model.accessors[accessor].maxValues = {times.back()};
    return accessor;
}

std::vector<GltfRig::Channel> GltfRig::channelsOf(const Clip& clip) {
    const Take& take = *std::ranges::find(content_.takes, clip.take, &Take::name);
    const Moved moved = movedIn(content_);
    std::map<float, std::vector<Transform>> poses;
    std::map<std::vector<float>, int> timeAccessors;
    std::vector<Channel> channels;
    const auto addChannel = [&]<typename T>(int bone, const char* path, const Keys<T>& keys, T Transform::*member,
                                            bool isSampled) {
        const std::vector<float> times = timesWithin(clip, keys.times, isSampled);
        std::vector<T> values;
        for (const float time : times) {
            const auto [entry, isNew] = poses.try_emplace(time);
            if (isNew) {
                entry->second = transformsOf(model_.pose(&clip, time));
            }
            values.push_back(entry->second[bone].*member);
        }
        if (!timeAccessors.contains(times)) {
            timeAccessors[times] = addTimes(times);
        }
        Channel& channel = channels.emplace_back(Channel{bone, path, timeAccessors[times]});
        if constexpr (std::same_as<T, glm::quat>) {
            channel.values = file_.addAccessor(storedRotations(values), TINYGLTF_TYPE_VEC4, GltfFile::Use::Other);
        } else {
            channel.values = file_.addAccessor(values, TINYGLTF_TYPE_VEC3, GltfFile::Use::Other);
        }
    };
    const bool anyShifts = std::ranges::count(model_.clips(), Travel::InPlace, &Clip::travel) > 0;
    for (int index = 0; index < std::ssize(content_.bones); ++index) {
        const Bone& bone = content_.bones[index];
        const auto found = std::ranges::find(take.tracks, index, &Track::bone);
        const Track track = found == take.tracks.end() ? Track() : *found;
        // One that undoes its parent's scale has to follow that.
        const bool undoes = bone.inherit != Inherit::Matrix && !moved.scales.empty();
        const bool isTop = bone.parent < 0;
        if (const auto unscaler = std::ranges::find(unscaled_, index); unscaler != unscaled_.end()) {
            const auto subject = static_cast<int>(std::ssize(content_.bones) + (unscaler - unscaled_.begin()));
            addChannel(subject, "scale", track.scale, &Transform::scale, true);
            addChannel(index, "translation", track.translation, &Transform::translation, true);
        } else if (moved.translations.contains(index) || (isTop && (anyShifts || channels.empty()))) {
            addChannel(index, "translation", track.translation, &Transform::translation,
                       isTop && clip.travel == Travel::InPlace);
        }
        if (moved.rotations.contains(index)) {
            addChannel(index, "rotation", track.rotation, &Transform::rotation, false);
        }
        if (moved.scales.contains(index) || undoes) {
            addChannel(index, "scale", track.scale, &Transform::scale, undoes);
        }
    }
    addMorphChannels(clip, take, channels);
    return channels;
}

void GltfRig::addMorphChannels(const Clip& clip, const Take& take, std::vector<Channel>& channels) {
    if (std::ranges::all_of(content_.takes, [](const Take& each) { return each.morphTracks.empty(); })) {
        return;
    }
    std::vector<float> keyTimes;
    bool hasInBetweens = false;
    for (const MorphTrack& track : take.morphTracks) {
        keyTimes.insert(keyTimes.end(), track.weight.times.begin(), track.weight.times.end());
        hasInBetweens = hasInBetweens || content_.morphs[track.morph].targets.size() > 1;
    }
    const std::vector<float> times = timesWithin(clip, keyTimes, hasInBetweens);
    std::vector<std::vector<float>> weights(meshes_.size());
    for (const float time : times) {
        const std::vector<float> shares = model_.skin(model_.pose(&clip, time)).targets;
        for (std::size_t mesh = 0; mesh < meshes_.size(); ++mesh) {
            std::ranges::transform(meshes_[mesh].targets, std::back_inserter(weights[mesh]),
                                   [&](int target) { return shares[target]; });
        }
    }
    const int input = addTimes(times);
    for (int mesh = 0; mesh < std::ssize(meshes_); ++mesh) {
        if (!weights[mesh].empty()) {
            channels.push_back(
                {mesh, "weights", input, file_.addAccessor(weights[mesh], TINYGLTF_TYPE_SCALAR, GltfFile::Use::Other)});
        }
    }
}

} // namespace corbel::exporting
