// The mark of a shot, cut to the faces that it lands on so that it never hangs over an edge.
#pragma once

#include "scene/stage.h"
#include "world/world.h"

namespace corbel {

inline constexpr double shotMarkRadius = 0.08;

/// `triangles` has three points to each.
std::vector<ShotMarkVertex> shotMarkOn(const std::vector<glm::vec3>& triangles, const Vec3& point, const Vec3& normal);
std::vector<ShotMarkVertex> shotMarkOnLevel(const World& world, const Vec3& point, const Vec3& normal);

} // namespace corbel
