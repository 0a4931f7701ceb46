#pragma once
// Joins masonry to the faces of a cluster. Whatever of either is buried in rock or in other masonry is cut away, so it
// gets no texels, and no chart runs under a wall from a lit side to a dark one.

#include "geometry/face_merger.h"
#include "geometry/masonry/masonry.h"

namespace corbel {

/// What shows of one facet of masonry, or of a face of cells that lies near some.
struct CutFace {
    Facet facet;
    std::vector<GridPolygon> pieces; ///< Convex, and in the units of the grid.
    ObjectId owner = 0;
    std::optional<MergedFace> ofCells;
};

struct ClusterFaces {
    std::vector<MergedFace> whole;
    std::vector<CutFace> cut;
    bool isNearMasonry = false;

    bool empty() const { return whole.empty() && cut.empty(); }

    void forEachPoint(const auto& visit) const {
        for (const MergedFace& face : whole) {
            std::ranges::for_each(face.polygon.points, visit);
        }
        for (const CutFace& face : cut) {
            for (const GridPolygon& piece : face.pieces) {
                std::ranges::for_each(piece, visit);
            }
        }
    }
};

/// Depends on the cluster's cells and the ring around them, and on the masonry over those.
ClusterFaces facesOfCluster(const Masonry& masonry, CellPos cluster);

/// The space around a part of a cell's face within which masonry spoils the draft light of grid points.
Box spaceOfLumels(const Box& part, double cellSize);

} // namespace corbel
