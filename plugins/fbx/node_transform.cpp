#include "node_transform.h"

namespace corbel::fbx {

NodeTransform::NodeTransform(const Element& node)
    : hasFixedRotations(node.number("RotationActive", 1) != 0 && node.number("RotationSpaceForLimitOnly", 0) == 0) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        values[index] = node.triple(names[index], glm::dvec3(index == Scaling ? 1 : 0));
    }
    const std::array<glm::ivec3, 6> orders{{{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};
    const std::int64_t number = wholeOf(node.number("RotationOrder", 0));
    if (hasFixedRotations && number >= 0 && number < std::ssize(orders)) {
        order = orders[number];
    }
}

Transform NodeTransform::folded() const {
    glm::dquat turn = rotationOf(values[Rotation], order);
    if (hasFixedRotations) {
        turn = rotationOf(values[PreRotation]) * turn * glm::conjugate(rotationOf(values[PostRotation]));
    }
    // Where its origin goes: it is scaled about one pivot, and then turned about the other.
    const glm::dvec3 scaled = values[ScalingPivot] * (1.0 - values[Scaling]) + values[ScalingOffset];
    const glm::dvec3 turned = turn * (scaled - values[RotationPivot]) + values[RotationPivot] + values[RotationOffset];
    return {turned + values[Translation], turn, values[Scaling]};
}

glm::dquat rotationOf(const glm::dvec3& degrees, const glm::ivec3& order) {
    glm::dquat turn(1, 0, 0, 0);
    for (int step = 0; step < 3; ++step) {
        if (const int axis = order[step]; degrees[axis] != 0) {
            turn = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * turn;
        }
    }
    return turn;
}

glm::dvec3 degreesOf(const glm::dquat& rotation, const glm::ivec3& order) {
    const glm::dmat3 axes = glm::mat3_cast(rotation);
    const int first = order.x;
    const int second = order.y;
    const int third = order.z;
    const double sign = second == (first + 1) % 3 ? 1 : -1;
    const double cosine = std::hypot(axes[first][first], axes[first][second]);
    glm::dvec3 radians(0);
    radians[second] = std::atan2(-sign * axes[first][third], cosine);
    if (cosine > 1e-7) {
        radians[first] = std::atan2(sign * axes[second][third], axes[third][third]);
        radians[third] = std::atan2(sign * axes[first][second], axes[first][first]);
    } else { // The first and the third axis are one.
        radians[first] = std::atan2(-sign * axes[third][second], axes[second][second]);
    }
    return glm::degrees(radians);
}

glm::mat4 matrixOf(const Transform& transform) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(transform.rotation), transform.scale);
    matrix[3] = {transform.translation, 1};
    return matrix;
}

glm::mat4 geometryMatrixOf(const Element& node) {
    return matrixOf({node.triple("GeometricTranslation", glm::dvec3(0)),
                     rotationOf(node.triple("GeometricRotation", glm::dvec3(0))),
                     node.triple("GeometricScaling", glm::dvec3(1))});
}

} // namespace corbel::fbx
