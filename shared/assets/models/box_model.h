// The model of an entity that is a plain box, such as a door.
#pragma once

#include "assets/models/model.h"

namespace corbel {

/// Three points to a triangle. A material lies on it at the size that it has on the level.
std::shared_ptr<const Model> facetedModel(const std::vector<glm::vec3>& triangles, Collision collision);
/// It stands on the origin.
std::shared_ptr<const Model> boxModel(const Vec3& size);
/// Two rails and their rungs, which run along the longer side of such a box.
std::shared_ptr<const Model> ladderModel(const Vec3& size);

/// Three points to a triangle, anticlockwise from outside.
std::vector<glm::vec3> boxTriangles(const Box& box, const glm::dmat4& placement);

} // namespace corbel
