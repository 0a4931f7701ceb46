// The meshes of all clusters, kept up with a world as it changes. In a very large level the clusters without masonry
// are meshed only when they are first asked for, so even the const members are for one thread at a time.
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
    const std::shared_ptr<const ClusterMesh>& mesh(int index) const;

    /// Another number each time that it has started over and put clusters off.
    int generation() const { return generation_; }
    /// Whether mesh() has yet to make it.
    bool isPutOff(int index) const { return clusters_[index].stage != Stage::Meshed; }
    /// Null too while it is put off.
    const std::shared_ptr<const ClusterMesh>& meshSoFar(int index) const { return clusters_[index].mesh; }
    /// Around its mesh, and more loosely while that is put off. Empty if it is sure to have none.
    Box boundsOf(CellPos cluster) const;
    /// Makes those of them that are put off, on all cores.
    void prepare(const std::vector<CellPos>& clusters) const;

private:
    /// The neighbours of one that is meshed all have their rims.
    enum class Stage { Unknown, HasRim, Meshed };

    struct Cluster {
        std::shared_ptr<const ClusterMesh> mesh;
        /// The corners of its faces that lie on its border, sorted. Its neighbours' edges must pass through them.
        std::vector<Vec3> rim;
        Stage stage = Stage::Unknown;
    };

    std::vector<Vec3> rimsAround(CellPos cluster) const;
    /// Returns how many were meshed, which includes any neighbour whose border they have changed.
    int remake(const std::vector<CellPos>& clusters) const;

    std::optional<Masonry> masonry_;
    double density_ = 0;
    int generation_ = 0;
    mutable std::vector<Cluster> clusters_;
};

} // namespace corbel
