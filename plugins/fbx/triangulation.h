// Splits a polygon that need be neither flat nor convex.
#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace corbel::fbx {

inline constexpr int polygonCornerLimit = 4096;

/// Along its normal, and twice as long as its area is large. `corners` are places in `points`.
glm::vec3 areaOfPolygon(std::span<const glm::vec3> points, std::span<const int> corners);

/// Replaces `triangles` by places in `corners`, three to a triangle.
void splitPolygon(std::span<const glm::vec3> points, std::span<const int> corners, std::vector<int>& triangles);

} // namespace corbel::fbx
