// How a bone's own transform and its parent's make its place in the model.
#pragma once

#include "assets/models/model_content.h"

#include <span>

namespace corbel {

/// `parent` times the matrix with these axes and this origin.
inline glm::mat4 carry(const glm::mat4& parent, const glm::mat3& axes, const glm::vec3& origin) {
    const auto turned = [&](const glm::vec3& way) { return parent[0] * way.x + parent[1] * way.y + parent[2] * way.z; };
    return {turned(axes[0]), turned(axes[1]), turned(axes[2]), turned(origin) + parent[3]};
}

struct BoneFrame {
    glm::mat4 matrix() const {
        return {unscaled[0] * scale.x, unscaled[1] * scale.y, unscaled[2] * scale.z, unscaled[3]};
    }

    BoneFrame child(Inherit inherit, const Transform& own) const {
        const glm::mat3 rotation = glm::mat3_cast(own.rotation);
        if (inherit == Inherit::Matrix) {
            return {carry(matrix(), rotation, own.translation), own.scale};
        }
        const glm::vec3 passedOn = inherit == Inherit::NoScale ? inherited : scale;
        return {carry(unscaled, rotation, own.translation * scale), own.scale * passedOn, passedOn};
    }

    glm::mat4 unscaled{1};  ///< The bone's matrix before its own scale.
    glm::vec3 scale{1};     ///< That scale.
    glm::vec3 inherited{1}; ///< The part of it that came from its parent.
};

/// For each bone, from its space into the one that `root` leads to.
std::vector<glm::mat4> boneMatricesOf(const ModelContent& content, std::span<const Transform> pose,
                                      const glm::mat4& root);
/// In the rest pose, in metres with Y up.
std::vector<glm::mat4> restMatricesOf(const ModelContent& content);
/// At right angles and of length 1. They mirror if the matrix does.
glm::mat3 unscaledAxesOf(const glm::mat4& matrix);

} // namespace corbel
