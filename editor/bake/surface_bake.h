// The light of a patch or a prop, worked out once the clusters have theirs. What it gives back goes by its bounce
// points.
#pragma once

#include "bake/cluster_bake.h"
#include "scene/surfaces.h"

namespace corbel {

using ClusterResults = std::vector<std::shared_ptr<const BakedCluster>>;

/// What those clusters have now. While that is what they had when something was baked, that is current.
ClusterResults resultsOf(const AllClusters& all, const std::vector<int>& clusters);

struct SurfaceBake {
    ObjectSurface surface;
    std::uint64_t shape = 0;
    std::vector<int> clusters; ///< Those that it stands over.
    ClusterResults around;
    std::shared_ptr<const BakedSurface> result;

    bool isCurrent(const AllClusters& all) const {
        return result && result->shape == shape && around == resultsOf(all, clusters);
    }
};

/// What shines on a surface: all the steady light of a level, or one switched lamp.
struct Illumination {
    const BakeSettings& settings;
    const AllClusters& clusters;
    const Sources& sources;
    std::optional<SunEmitter> sun;
    SkyZones sky{};
};

BakedSurface bakeSurface(const BakeContext& context, const Illumination& illumination, const SurfaceBake& bake,
                         int threads);

} // namespace corbel
