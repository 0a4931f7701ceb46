// A line that is laid over hills, as a fence is.
#pragma once

#include "world/world.h"

namespace corbel {

/// The points after `from`, up to the one over or under `to`, of a line that keeps close to the floor of the cells. It
/// is just `to` unless `from` lies on that floor, the two are level, and the floor between them has no step.
std::vector<Vec3> lineOverGround(const World& world, const Vec3& from, const Vec3& to);

} // namespace corbel
