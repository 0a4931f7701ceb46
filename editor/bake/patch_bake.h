#pragma once
// A patch's light, worked out once the clusters have theirs. What it gives back goes by its bounce points.

#include "bake/cluster_bake.h"
#include "geometry/patch.h"

namespace corbel {

class BakeScene;

struct PatchBake {
    std::shared_ptr<const Patch> patch;
    std::uint64_t shape = 0;

    std::vector<int> clusters; ///< Those that it stands over.
    /// What they had when it was baked. While they still do, it is current.
    std::vector<std::shared_ptr<const BakedCluster>> around;
    std::shared_ptr<const BakedPatch> result;

    std::vector<std::shared_ptr<const BakedCluster>> resultsAround(const AllClusters& all) const;
    bool isCurrent(const AllClusters& all) const {
        return result && result->shape == shape && around == resultsAround(all);
    }
};

BakedPatch bakePatch(const BakeContext& context, const BakeScene& scene, const PatchBake& bake, int threads);

} // namespace corbel
