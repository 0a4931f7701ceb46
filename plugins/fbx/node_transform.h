// The many properties that place an FBX node, and the one transform that they come to.
#pragma once

#include "assets/models/model_content.h"
#include "document.h"

namespace corbel::fbx {

struct NodeTransform {
    enum Property {
        Translation,
        Rotation,
        Scaling,
        RotationOffset,
        RotationPivot,
        ScalingOffset,
        ScalingPivot,
        PreRotation,
        PostRotation,
    };
    static constexpr std::array<std::string_view, 9> names{"Lcl Translation", "Lcl Rotation",  "Lcl Scaling",
                                                           "RotationOffset",  "RotationPivot", "ScalingOffset",
                                                           "ScalingPivot",    "PreRotation",   "PostRotation"};

    explicit NodeTransform(const Element& node);

    Transform folded() const;

    std::array<glm::dvec3, names.size()> values;
    glm::ivec3 order{0, 1, 2}; ///< The axes that it turns about, one after another.
    bool hasFixedRotations;    ///< Whether PreRotation and PostRotation count.
};

glm::dquat rotationOf(const glm::dvec3& degrees, const glm::ivec3& order = {0, 1, 2});
glm::dvec3 degreesOf(const glm::dquat& rotation, const glm::ivec3& order);

glm::mat4 matrixOf(const Transform& transform);
/// What moves a node's meshes, and not its children.
glm::mat4 geometryMatrixOf(const Element& node);

} // namespace corbel::fbx
