#include "importing/bind_pose.h"

#include "assets/models/bone_frames.h"

#include <algorithm>
#include <map>

namespace corbel {

namespace {

/// The quarter turns that come nearest to it. It is not a rotation if two axes lie nearest to the same one.
glm::mat3 squaredUp(const glm::mat3& axes) {
    glm::mat3 square(0);
    for (int column = 0; column < 3; ++column) {
        const int row = std::ranges::max({0, 1, 2}, {}, [&](int each) { return std::abs(axes[column][each]); });
        square[column][row] = std::copysign(1.0F, axes[column][row]);
    }
    return square;
}

} // namespace

std::vector<Transform> bindPoseOf(const ModelContent& content) {
    std::map<int, glm::mat4> offsets; // A rigid mesh has a joint too, which says nothing.
    for (const Joint& joint : content.joints) {
        if (joint.offset != glm::mat4(1) && std::isnormal(glm::determinant(joint.offset))) {
            offsets.try_emplace(joint.bone, joint.offset);
        }
    }
    const std::vector<glm::mat4> rest = restMatricesOf(content);
    std::vector<Transform> pose(content.bones.size());
    std::ranges::transform(content.bones, pose.begin(), &Bone::rest);
    std::vector<bool> isUnderSkin(content.bones.size());
    for (int bone = 0; bone < std::ssize(content.bones); ++bone) {
        const int parent = content.bones[bone].parent;
        isUnderSkin[bone] = parent >= 0 && (isUnderSkin[parent] || offsets.contains(parent));
        if (!offsets.contains(bone)) {
            continue;
        }
        const glm::mat4& offset = offsets.at(bone);
        glm::mat3 turn(0);
        if (offsets.contains(parent)) {
            // Two meshes may have spaces of their own, and then the bone would seem to lie elsewhere.
            const glm::mat4 own = offsets.at(parent) * glm::inverse(offset);
            const glm::vec3& place = pose[bone].translation;
            turn = glm::distance(glm::vec3(own[3]), place) <= 0.02F * glm::length(place) ? unscaledAxesOf(own) : turn;
        } else if (!isUnderSkin[bone]) { // The mesh itself stands square to the model's axes.
            const glm::mat3 parentAxes = unscaledAxesOf(parent < 0 ? content.fromFile : rest[parent]);
            turn = glm::transpose(unscaledAxesOf(offset) *
                                  glm::transpose(squaredUp(unscaledAxesOf(rest[bone] * offset))) * parentAxes);
        }
        if (glm::determinant(turn) > 0.5F && glm::all(glm::greaterThan(pose[bone].scale, glm::vec3(0)))) {
            pose[bone].rotation = glm::normalize(glm::quat_cast(turn));
        }
    }
    return pose;
}

} // namespace corbel
