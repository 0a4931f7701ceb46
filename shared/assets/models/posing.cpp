#include "assets/models/posing.h"
#include "assets/models/bone_frames.h"

namespace corbel {

namespace {

template <typename T>
T between(const T& a, const T& b, float share) {
    return a + (b - a) * share;
}

glm::quat between(const glm::quat& a, const glm::quat& b, float share) {
    return mixRotations(a, b, share);
}

Pose mixedPose(const Model& model, const std::vector<ClipShare>& mix) {
    Pose mixed;
    double total = 0;
    for (const ClipShare& share : mix) {
        const Clip* clip = model.findClip(share.clip);
        Pose pose = model.pose(clip, share.time);
        const bool travels = clip && glm::length(model.travelAt(*clip, clip->duration())) > 0.01 * model.extent();
        pose.shift = travels ? -model.travelAt(*clip, share.time) : glm::vec3();
        pose.shift.y += static_cast<float>(share.lift);
        total += share.weight;
        if (&share == mix.data()) {
            mixed = std::move(pose);
        } else {
            blendInto(mixed, pose, static_cast<float>(share.weight / total));
        }
    }
    return mixed;
}

} // namespace

glm::quat mixRotations(const glm::quat& a, const glm::quat& b, float share) {
    const float cosine = glm::dot(a, b);
    if (std::abs(cosine) < 0.99F) {
        return glm::slerp(a, b, share);
    }
    // Within 16 degrees the straight line is off by less than a hundredth of one, and needs no trigonometry.
    return glm::normalize(a * (1 - share) + b * std::copysign(share, cosine));
}

template <typename T>
void sampleKeys(const Keys<T>& keys, float time, bool interpolates, T& value) {
    if (keys.times.size() < 2) {
        if (!keys.times.empty()) {
            value = keys.values[0];
        }
        return;
    }
    // Baked keys are evenly spaced, so the first guess is nearly always right.
    const auto last = std::ssize(keys.times) - 1;
    const float share = (time - keys.times.front()) / (keys.times.back() - keys.times.front() + 1e-9F);
    auto at = static_cast<std::ptrdiff_t>(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(last));
    if (keys.times[at] > time || (at < last && keys.times[at + 1] <= time)) {
        at = std::max<std::ptrdiff_t>(std::ranges::upper_bound(keys.times, time) - keys.times.begin() - 1, 0);
    }
    if (at == last || time <= keys.times[at] || !interpolates) {
        value = keys.values[at];
        return;
    }
    const float towardsNext = (time - keys.times[at]) / (keys.times[at + 1] - keys.times[at]);
    value = between(keys.values[at], keys.values[at + 1], towardsNext);
}

template void sampleKeys(const Keys<float>&, float, bool, float&);
template void sampleKeys(const Keys<glm::vec3>&, float, bool, glm::vec3&);
template void sampleKeys(const Keys<glm::quat>&, float, bool, glm::quat&);

void sampleTrack(const Track& track, float time, bool interpolates, Transform& bone) {
    sampleKeys(track.translation, time, interpolates, bone.translation);
    sampleKeys(track.rotation, time, interpolates, bone.rotation);
    sampleKeys(track.scale, time, interpolates, bone.scale);
}

void blendInto(Pose& pose, const Pose& other, float share) {
    pose.shift = between(pose.shift, other.shift, share);
    for (std::size_t bone = 0; bone < pose.bones.size(); ++bone) {
        Transform& own = pose.bones[bone];
        const Transform& towards = other.bones[bone];
        own = {between(own.translation, towards.translation, share), between(own.rotation, towards.rotation, share),
               between(own.scale, towards.scale, share)};
    }
    for (std::size_t morph = 0; morph < pose.morphs.size(); ++morph) {
        pose.morphs[morph] = between(pose.morphs[morph], other.morphs[morph], share);
    }
}

Pose Model::pose(const Clip* clip, double time) const {
    Pose result{std::vector<Transform>(content_->bones.size()), restMorphs_};
    std::ranges::transform(content_->bones, result.bones.begin(), &Bone::rest);

    if (!clip) {
        return result;
    }
    // The nudge keeps a time that is meant to be on a key from stepping to the one before.
    const auto at =
        static_cast<float>(clip->from + std::clamp(time, 0.0, clip->duration()) + (edits_.interpolates ? 0 : 1e-5));
    const Take& take = *std::ranges::find(content_->takes, clip->take, &Take::name);
    for (const Track& track : take.tracks) {
        if (!still_[track.bone]) {
            sampleTrack(track, at, edits_.interpolates, result.bones[track.bone]);
        }
    }
    for (const MorphTrack& track : take.morphTracks) {
        sampleKeys(track.weight, at, edits_.interpolates, result.morphs[track.morph]);
    }
    if (clip->travel == Travel::InPlace) {
        result.shift = -travelAt(*clip, time);
    }
    return result;
}

Skin Model::skin(const Pose& pose) const {
    glm::mat4 root = root_;
    root[3] += glm::vec4(pose.shift, 0);
    Skin result{.bones = boneMatricesOf(*content_, pose.bones, root)};
    bindJoints(result, pose);
    return result;
}

void Model::bindJoints(Skin& skin, const Pose& pose) const {
    for (std::size_t morph = 0; morph < pose.morphs.size(); ++morph) {
        addTargetShares(content_->morphs[morph], pose.morphs[morph], skin.targets);
    }
    float morphed = 0;
    for (std::size_t target = 0; target < skin.targets.size(); ++target) {
        morphed += std::abs(skin.targets[target]) * targetReaches_[target];
    }
    glm::vec4 low(FLT_MAX);
    glm::vec4 high(-FLT_MAX);
    skin.joints.reserve(content_->joints.size());
    for (const Joint& joint : content_->joints) {
        const auto& [from, to] = jointBoxes_[skin.joints.size()];
        const glm::mat4& matrix =
            skin.joints.emplace_back(carry(skin.bones[joint.bone], joint.offset, joint.offset[3]));
        if (!content_->dualShares.empty()) {
            skin.duals.emplace_back(matrix);
        }
        if (from.x <= to.x) { // A vertex is a blend of points in its joints' boxes, so it stays within them all.
            glm::vec3 half = (to - from) / 2.0F + morphed;
            if (!skin.duals.empty()) { // Or else it swings about between them.
                half = glm::vec3(glm::length(half));
            }
            const glm::vec4 middle = matrix * glm::vec4((from + to) / 2.0F, 1);
            const auto size = [](const glm::vec4& axis) { return glm::max(axis, -axis); };
            const glm::vec4 reach = size(matrix[0]) * half.x + size(matrix[1]) * half.y + size(matrix[2]) * half.z;
            low = glm::min(low, middle - reach);
            high = glm::max(high, middle + reach);
        }
    }
    skin.bounds = low.x <= high.x ? Box{glm::vec3(low), glm::vec3(high)} : Box{Vec3(), Vec3()};
}

void Playback::play(const QString& next, double now) {
    if (next == clip) {
        return;
    }
    previousClip = std::exchange(clip, next);
    previousStart = std::exchange(start, now);
    fadesIn = now > 0;
}

Pose Playback::poseAt(const Model& model, double now) const {
    if (!mix.empty()) {
        return mixedPose(model, mix);
    }
    const auto played = [&](const Clip* which, double since) {
        const double time = which ? which->progressAfter(now - since).time : 0;
        Pose pose = model.pose(which, time);
        if (which && (isInPlace || which->travel == Travel::Drives)) {
            pose.shift = -model.travelAt(*which, time);
        }
        return pose;
    };
    const Clip* present = model.findClip(clip);
    const double fadeEnd = start + (present ? present->fade : Clip().fade);
    Pose pose = played(present, start);
    if (fadesIn && now < fadeEnd && start < fadeEnd) {
        const double left = 1 - glm::smoothstep(start, fadeEnd, now);
        blendInto(pose, played(model.findClip(previousClip), previousStart), static_cast<float>(left));
    }
    return pose;
}

Box ModelInstance::bounds() const {
    return transformed(skin.bounds, placement);
}

} // namespace corbel
