// Turns the motion of a ray into motion in the world, in the same way for both views.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// Where the ray meets the level plane at `height`, no farther off than a drag could mean.
Vec3 pointOnLevel(const PickRay& pick, double height);
/// How far the pointer has moved along the line through `anchor`. In the grid view an upright line runs up the screen.
double dragAlong(const Pointer& from, const Pointer& to, const Vec3& anchor, const Vec3& axis);
/// How far the pointer has carried something at `start` on its own level.
Vec3 dragOverGround(const Pointer& from, const Pointer& to, const Vec3& start);

/// Snapped along the two axes that a surface with that normal runs most along, and still on that surface.
Vec3 snappedOnPlane(const Vec3& point, const Vec3& normal, double step);
/// From the cell that was pressed to the one under the pointer now, within the grid. With `throughWalls` the pointer
/// is followed on the level of the press instead of on whatever it hits.
CellRect draggedRect(const World& world, const Pointer& from, const Pointer& to, bool throughWalls);

} // namespace corbel
