// Where each face finds its draft light. A lumel is one sample of that light, and each cell has one for each storey.
//
// A cluster has one page: a column of square layers, each with a texel at
// every grid point. Faces that meet at a crease use different layers, so the crease stays sharp; and since texels
// lie on grid points, filtering never reaches across a wall.
#pragma once

#include "world/faces.h"

namespace corbel {

inline constexpr int pageWidth = clusterSize + 1;
/// Floor, ceiling, straight sloped floor and ceiling, four wall directions, diagonals.
inline constexpr int layersPerStorey = 9;

constexpr int flatLayer(bool ceiling, bool straightSlope, int storey) {
    return storey * layersPerStorey + (ceiling ? 1 : 0) + (straightSlope ? 2 : 0);
}

constexpr int wallLayer(int wall, int storey) {
    return storey * layersPerStorey + 4 + std::min(wall, diagonalWall);
}

/// In texels, for a point given in cells from the cluster's corner.
inline Vec2 pageTexel(const Vec2& local, int layer) {
    return local + Vec2(0.5, 0.5 + layer * pageWidth);
}

} // namespace corbel
