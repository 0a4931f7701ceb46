#include "assets/models/bone_frames.h"

#include <algorithm>

namespace corbel {

std::vector<glm::mat4> boneMatricesOf(const ModelContent& content, std::span<const Transform> pose,
                                      const glm::mat4& root) {
    const BoneFrame top{root};
    thread_local std::vector<BoneFrame> frames;
    frames.resize(pose.size());
    std::vector<glm::mat4> matrices;
    matrices.reserve(pose.size());
    for (std::size_t index = 0; index < pose.size(); ++index) {
        const Bone& bone = content.bones[index];
        frames[index] = (bone.parent < 0 ? top : frames[bone.parent]).child(bone.inherit, pose[index]);
        matrices.push_back(frames[index].matrix());
    }
    return matrices;
}

std::vector<glm::mat4> restMatricesOf(const ModelContent& content) {
    std::vector<Transform> rest(content.bones.size());
    std::ranges::transform(content.bones, rest.begin(), &Bone::rest);
    return boneMatricesOf(content, rest, content.fromFile);
}

glm::mat3 unscaledAxesOf(const glm::mat4& matrix) {
    const glm::dmat3 axes(matrix);
    const double volume = glm::determinant(axes);
    if (!std::isnormal(volume)) {
        return glm::mat3(1);
    }
    const glm::dvec3 x = glm::normalize(axes[0]);
    const glm::dvec3 z = glm::normalize(glm::cross(x, axes[1]));
    return glm::dmat3(x, glm::cross(z, x), volume < 0 ? -z : z);
}

} // namespace corbel
