// The meshes of all clusters, kept up with a world as it changes.
#pragma once

#include "geometry/cluster_mesher.h"

#include <memory>

namespace corbel {

class LevelMesh {
public:
    /// Meshes again the clusters that the changes since the last call touch, and returns how many those were.
    /// `density` is the texels to a metre of their atlases; at 0 they get none.
    int update(const Masonry& masonry, double density = 0);

    /// By World::clusterIndex. Null for a cluster with no faces. A mesh never changes; it is replaced.
    const std::shared_ptr<const ClusterMesh>& mesh(int index) const { return clusters_[index].mesh; }

private:
    struct Cluster {
        std::shared_ptr<const ClusterMesh> mesh;
        /// The corners of its faces that lie on its border, sorted. Its neighbours' edges must pass through them.
        std::vector<Vec3> rim;
    };

    std::vector<Vec3> rimsAround(CellPos cluster) const;

    std::optional<Masonry> masonry_;
    double density_ = 0;
    std::vector<Cluster> clusters_;
};

} // namespace corbel
