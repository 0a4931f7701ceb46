#include "assets/models/deforming.h"

namespace corbel {

namespace {

float shareOf(const ModelVertex& vertex, int slot) {
    return static_cast<float>(vertex.weights[slot]) / fullWeight;
}

glm::mat4 dualBlendOf(const ModelVertex& vertex, const Skin& skin) {
    glm::quat real(0, 0, 0, 0);
    glm::quat dual(0, 0, 0, 0);
    glm::vec3 scale(0);
    for (int slot = 0; slot < weightsPerVertex && vertex.weights[slot] > 0; ++slot) {
        const DualJoint& joint = skin.duals[vertex.joints[slot]];
        const float share =
            std::copysign(shareOf(vertex, slot), glm::dot(joint.real, skin.duals[vertex.joints[0]].real));
        real += joint.real * share;
        dual += joint.dual * share;
        scale += joint.scale * shareOf(vertex, slot);
    }
    const glm::quat shift = dual * glm::conjugate(real) * (2 / glm::dot(real, real));
    glm::mat4 matrix = glm::scale(glm::mat4_cast(glm::normalize(real)), scale);
    matrix[3] = {shift.x, shift.y, shift.z, 1};
    return matrix;
}

} // namespace

DualJoint::DualJoint(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    const bool mirrors = glm::determinant(axes) < 0;
    for (int axis = 0; axis < 3; ++axis) {
        scale[axis] = glm::length(axes[axis]) * (mirrors && axis == 0 ? -1.0F : 1.0F);
        axes[axis] = scale[axis] == 0 ? glm::mat3(1)[axis] : axes[axis] / scale[axis];
    }
    real = glm::normalize(glm::quat_cast(axes));
    dual = glm::quat(0, glm::vec3(matrix[3])) * real * 0.5F;
}

void addTargetShares(const Morph& morph, float weight, std::vector<float>& shares) {
    const std::vector<MorphTarget>& targets = morph.targets;
    const auto first = std::ssize(shares);
    shares.resize(shares.size() + targets.size());
    if (targets.empty()) {
        return;
    }
    // The stops are the targets, with the mesh itself among them at the weight 0.
    const auto own = std::ranges::lower_bound(targets, 0.0F, {}, &MorphTarget::weight) - targets.begin();
    const auto targetAt = [&](std::ptrdiff_t stop) { return stop < own ? stop : stop - 1; };
    const auto weightAt = [&](std::ptrdiff_t stop) { return stop == own ? 0 : targets[targetAt(stop)].weight; };
    std::ptrdiff_t high = 1;
    while (high < std::ssize(targets) && weightAt(high) < weight) {
        ++high;
    }
    const float along = (weight - weightAt(high - 1)) / (weightAt(high) - weightAt(high - 1));
    for (const std::ptrdiff_t stop : {high - 1, high}) {
        if (stop != own) {
            shares[first + targetAt(stop)] = stop == high ? along : 1 - along;
        }
    }
}

std::vector<MorphOffset> morphOffsetsOf(const ModelContent& content, const Skin& skin) {
    std::vector<MorphOffset> sums(content.morphs.empty() ? 0 : content.vertices.size());
    auto share = skin.targets.begin();
    for (const Morph& morph : content.morphs) {
        for (const MorphTarget& target : morph.targets) {
            for (const MorphOffset& offset : std::span(target.offsets).first(*share == 0 ? 0 : target.offsets.size())) {
                sums[offset.vertex].position += offset.position * *share;
                sums[offset.vertex].normal += offset.normal * *share;
            }
            ++share;
        }
    }
    return sums;
}

glm::mat4 vertexMatrixOf(const ModelContent& content, const Skin& skin, std::size_t vertex) {
    const ModelVertex& own = content.vertices[vertex];
    glm::mat4 linear(0);
    for (int slot = 0; slot < weightsPerVertex && own.weights[slot] > 0; ++slot) {
        linear += skin.joints[own.joints[slot]] * shareOf(own, slot);
    }
    const float dualShare = content.dualShares.empty() ? 0 : content.dualShares[vertex];
    return dualShare == 0 ? linear : linear * (1 - dualShare) + dualBlendOf(own, skin) * dualShare;
}

} // namespace corbel
