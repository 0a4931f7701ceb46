// Marches rays outward through the grid until rock stops them. The rays travel as beams, each of every slope in a
// range, so none is missing between two others and the narrowest gap is found at any distance.
#pragma once

#include "world/world.h"

namespace corbel {

/// The directions within `halfAngle` degrees of `yaw`: either less than 90, or all of them.
struct Fan {
    double yaw = 0;
    double halfAngle = 180;
};

/// Calls `visit` with strips of open cells that cover every cell in sight of `origin` (in cell units) and no more than
/// `reach` cells from it along either axis. Strips may overlap.
void marchBeams(const World& world, const Vec2& origin, const Fan& fan, int reach,
                const std::function<void(const CellRect&)>& visit);

} // namespace corbel
