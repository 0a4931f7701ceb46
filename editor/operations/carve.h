// Opening rock and filling it in, whole or along a diagonal.
#pragma once

#include "world/world.h"

namespace corbel {

/// What newly opened cells in `area` are like unless told otherwise: level copies of an open cell beside it.
Cell cellLikeNeighbours(const World& world, const Region& area);

/// Makes cells open, whole and free of slabs. Where no height is given an open cell keeps its own.
void openCells(World& world, const Region& area, std::optional<Mm> floor = {}, std::optional<Mm> ceiling = {});
void fillCells(World& world, const Region& area);

/// Gives an open cell a diagonal that cuts off `corner`, with rock there if `fill` is set.
void cutCorner(Cell& cell, int corner, bool fill);
/// The corner that a cell's diagonal cuts off, taking a rock half first.
std::optional<int> cutCornerOf(const Cell& cell);

} // namespace corbel
