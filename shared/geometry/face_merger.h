// The first half of meshing a cluster: its faces, with neighbours that lie in one plane and look alike merged.
#pragma once

#include "world/faces.h"

namespace corbel {

struct MergedFace {
    FacePolygon polygon; ///< Its `face` is that of one of the cells that it covers.
    int layer = 0;       ///< See lumel_layout.h.
    bool curved = false; ///< Takes smooth normals.
};

/// A normal for each of its points.
GridPolygon shadingOf(const World& world, const MergedFace& face, const Vec3& normal);

/// Depends on the cluster's cells and the ring around them.
std::vector<MergedFace> mergeFaces(const World& world, CellPos cluster);

} // namespace corbel
