#pragma once
// Puts a whole level on another grid, objects and all.

#include "world/world.h"

namespace corbel {

/// `grid` is in the present cells, and its corner becomes cell 0, 0. Whatever needs cells outside it is lost.
void regrid(World& world, const CellRect& grid);
/// Objects stay in their cells.
void setCellSize(World& world, double size);
/// Their side of a conflict holds places on the grid as it was merged, so neither may be done while there is one.
Result<> checkMayRegrid(const World& world);

} // namespace corbel
