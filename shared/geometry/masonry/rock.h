#pragma once
// The rock of the grid as convex volumes, which masonry can be buried in or cut out of.

#include "world/masonry/polygon.h"
#include "world/spans.h"

namespace corbel {

/// Over and under all that is open.
inline constexpr double rockLimit = heightLimit + 1;

/// Adds the rock of some cells that are all of one form, between two heights. A cell that is not level comes alone.
void addRock(std::vector<Volume>& volumes, const World& world, const CellRect& cells, double low = -rockLimit,
             double high = rockLimit);
/// All the rock of a cluster. Level cells that are alike make one volume.
std::vector<Volume> rockOf(const World& world, CellPos cluster);

} // namespace corbel
