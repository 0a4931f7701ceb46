#include "assets/posing.h"

namespace corbel {

namespace {

glm::vec3 between(const glm::vec3& a, const glm::vec3& b, float share) {
    return a + (b - a) * share;
}

glm::quat between(const glm::quat& a, const glm::quat& b, float share) {
    return mixRotations(a, b, share);
}

/// `parent` times the matrix with these axes and this origin.
glm::mat4 carry(const glm::mat4& parent, const glm::mat3& axes, const glm::vec3& origin) {
    const auto turned = [&](const glm::vec3& way) { return parent[0] * way.x + parent[1] * way.y + parent[2] * way.z; };
    return {turned(axes[0]), turned(axes[1]), turned(axes[2]), turned(origin) + parent[3]};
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

template void sampleKeys(const Keys<glm::vec3>&, float, bool, glm::vec3&);
template void sampleKeys(const Keys<glm::quat>&, float, bool, glm::quat&);

void blendInto(Pose& pose, const Pose& other, float share) {
    for (std::size_t bone = 0; bone < pose.size(); ++bone) {
        pose[bone] = {between(pose[bone].translation, other[bone].translation, share),
                      between(pose[bone].rotation, other[bone].rotation, share),
                      between(pose[bone].scale, other[bone].scale, share)};
    }
}

Pose Model::pose(const Clip* clip, double time) const {
    Pose result(content_->bones.size());
    std::ranges::transform(content_->bones, result.begin(), &Bone::rest);
    if (!clip) {
        return result;
    }
    // The nudge keeps a time that is meant to be on a key from stepping to the one before.
    const auto at =
        static_cast<float>(clip->from + std::clamp(time, 0.0, clip->duration()) + (edits_.interpolates ? 0 : 1e-5));
    for (const Track& track : std::ranges::find(content_->takes, clip->take, &Take::name)->tracks) {
        if (!still_[track.bone]) {
            sampleKeys(track.translation, at, edits_.interpolates, result[track.bone].translation);
            sampleKeys(track.rotation, at, edits_.interpolates, result[track.bone].rotation);
            sampleKeys(track.scale, at, edits_.interpolates, result[track.bone].scale);
        }
    }
    return result;
}

Skin Model::skin(const Pose& pose) const {
    struct Frame {
        glm::mat4 unscaled;     ///< The bone's matrix before its own scale.
        glm::vec3 scale{1};     ///< That scale.
        glm::vec3 inherited{1}; ///< The part of it that came from its parent.
    };
    const Frame top{root_};
    thread_local std::vector<Frame> frames;
    frames.resize(pose.size());
    Skin result;
    result.bones.reserve(pose.size());
    result.joints.reserve(content_->joints.size());
    for (std::size_t index = 0; index < pose.size(); ++index) {
        const Bone& bone = content_->bones[index];
        const Frame& parent = bone.parent < 0 ? top : frames[bone.parent];
        const Transform& own = pose[index];
        Frame& frame = frames[index];
        const glm::mat3 rotation = glm::mat3_cast(own.rotation);
        if (bone.inherit == Inherit::Matrix && bone.parent >= 0) {
            frame.unscaled = carry(result.bones[bone.parent], rotation, own.translation);
            frame.inherited = glm::vec3(1);
        } else {
            frame.unscaled = carry(parent.unscaled, rotation, own.translation * parent.scale);
            frame.inherited = bone.inherit == Inherit::NoScale ? parent.inherited : parent.scale;
        }
        frame.scale = own.scale * frame.inherited;
        result.bones.emplace_back(frame.unscaled[0] * frame.scale.x, frame.unscaled[1] * frame.scale.y,
                                  frame.unscaled[2] * frame.scale.z, frame.unscaled[3]);
    }
    glm::vec4 low(FLT_MAX);
    glm::vec4 high(-FLT_MAX);
    for (const Joint& joint : content_->joints) {
        const auto& [from, to] = jointBoxes_[result.joints.size()];
        const glm::mat4& matrix =
            result.joints.emplace_back(carry(result.bones[joint.bone], joint.offset, joint.offset[3]));
        if (from.x <= to.x) { // A vertex is a blend of points in its joints' boxes, so it stays within them all.
            const glm::vec3 half = (to - from) / 2.0F;
            const glm::vec4 middle = matrix * glm::vec4(from + half, 1);
            const auto size = [](const glm::vec4& axis) { return glm::max(axis, -axis); };
            const glm::vec4 reach = size(matrix[0]) * half.x + size(matrix[1]) * half.y + size(matrix[2]) * half.z;
            low = glm::min(low, middle - reach);
            high = glm::max(high, middle + reach);
        }
    }
    result.bounds = low.x <= high.x ? Box{glm::vec3(low), glm::vec3(high)} : Box{Vec3(), Vec3()};
    return result;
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
    const auto looped = [&](const QString& name, double since) {
        const Clip* found = model.findClip(name);
        const bool runs = found && found->duration() > 0;
        return model.pose(found, runs ? std::fmod(now - since, found->duration()) : 0);
    };
    Pose pose = looped(clip, start);
    if (fadesIn && now < start + fadeSeconds) {
        const double left = 1 - glm::smoothstep(start, start + fadeSeconds, now);
        blendInto(pose, looped(previousClip, previousStart), static_cast<float>(left));
    }
    return pose;
}

Box ModelInstance::bounds() const {
    return transformed(skin.bounds, placement);
}

} // namespace corbel
