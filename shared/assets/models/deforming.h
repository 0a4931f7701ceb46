// How morphs and a skin move a vertex. surface.vert.glsl does the same on the GPU.
#pragma once

#include "assets/models/model_content.h"
#include "core/geometry.h"

#include <span>

namespace corbel {

/// A joint's matrix as a scale, and then a dual quaternion. Blends of those keep their volume where a limb twists.
struct DualJoint {
    explicit DualJoint(const glm::mat4& matrix);

    glm::quat real;
    glm::quat dual;
    glm::vec3 scale;
};

/// A pose worked out for drawing, in the model's space: metres, with Y up.
struct Skin {
    std::vector<glm::mat4> bones;
    std::vector<glm::mat4> joints;
    Box bounds;                   ///< Holds every vertex.
    std::vector<DualJoint> duals; ///< For each joint, if any vertex wants them.
    std::vector<float> targets;   ///< The share of each target of each morph.
};

/// Adds the share that each of its targets has at a weight. Past the outermost, the shape goes on in a straight line.
void addTargetShares(const Morph& morph, float weight, std::vector<float>& shares);

/// How far the morphs move each vertex and turn its normal. Empty if there are none.
std::vector<MorphOffset> morphOffsetsOf(const ModelContent& content, const Skin& skin);

/// What the skin does to a vertex, after the morphs.
glm::mat4 vertexMatrixOf(const ModelContent& content, const Skin& skin, std::size_t vertex);

} // namespace corbel
