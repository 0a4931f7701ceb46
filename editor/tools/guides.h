// Guidelines for an object on the move: to the floor, the ceiling, the nearest walls, and objects in line with it.
#pragma once

#include "scene/overlay.h"
#include "world/world.h"

namespace corbel {

/// `id` is the object that is at `position`, if one is.
void addGuides(Overlay& overlay, const World& world, const Vec3& position, ObjectId id = 0);

/// Moves `point` onto the X or Z of an object that is within `tolerance` of it, leaving out those in `moving`.
/// Otherwise it gives that coordinate of `fallback`.
Vec3 alignedWithObjects(const World& world, const Vec3& point, const Vec3& fallback, double tolerance,
                        const std::vector<ObjectId>& moving);

} // namespace corbel
