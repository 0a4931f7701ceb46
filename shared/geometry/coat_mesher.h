#pragma once
// The triangles of a cluster's coats. They lie on those of its floors, and take their light from the same texels.

#include "geometry/cluster_mesher.h"

namespace corbel {

class CoatMesher {
public:
    CoatMesher(const World& world, CellPos cluster);

    /// Coats the mesh's triangles from `firstIndex` on, which are one face of floors. Notes in its chart, if there is
    /// one, how much of it they cover.
    void cover(const ClusterMesh& mesh, std::size_t firstIndex, Chart* chart);
    /// Adds all of them to the mesh.
    void finish(ClusterMesh& mesh) const;

private:
    /// A coat's place among those of its cell, and its material.
    using Key = std::pair<int, MaterialId>;

    void coverPart(const std::array<MeshVertex, 3>& triangle, CellPos pos, std::map<Key, double>& areas);

    const World& world_;
    bool hasCoats_ = false;
    std::map<Key, std::vector<MeshVertex>> triangles_;
};

} // namespace corbel
