// Where each face finds its draft light. A lumel is one sample of that light, and each cell has one for each storey.
//
// A cluster has one page: a column of square layers, each with a texel at
// every grid point. Faces that meet at a crease use different layers, so the crease stays sharp; and since texels
// lie on grid points, filtering never reaches across a wall.
//
// Masonry, and the faces of cells beside it, cannot take their light from grid points: a wall may run between any
// two. Each such face is a detail, with lumels of its own under the layers.
#pragma once

#include "world/faces.h"

namespace corbel {

inline constexpr int pageWidth = clusterSize + 1;
/// Floor, ceiling, straight sloped floor and ceiling, four wall directions, diagonals.
inline constexpr int layersPerStorey = 9;
/// The lumels of masonry lie about this many metres apart, and never closer than cells do.
inline constexpr double masonryLumelGap = 1;

constexpr int flatLayer(bool ceiling, bool straightSlope, int storey) {
    return storey * layersPerStorey + (ceiling ? 1 : 0) + (straightSlope ? 2 : 0);
}

constexpr int wallLayer(int wall, int storey) {
    return storey * layersPerStorey + 4 + std::min(wall, diagonalWall);
}

/// The rows of a cluster's page that its cells' layers take.
inline int layerRowsOf(const Chunk& chunk) {
    std::size_t slabs = 0;
    chunk.forEachKind([&](const Cell& cell, int) { slabs = std::max(slabs, cell.slabs.size()); });
    return static_cast<int>(slabs + 1) * layersPerStorey * pageWidth;
}

/// In texels, for a point given in cells from the cluster's corner.
inline Vec2 pageTexel(const Vec2& local, int layer) {
    return local + Vec2(0.5, 0.5 + layer * pageWidth);
}

} // namespace corbel
