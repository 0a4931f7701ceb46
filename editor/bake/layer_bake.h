// The layer of one switched lamp: a small bake of its own, over the clusters that the lamp reaches and those next to
// them. It runs once the level's steady light is baked, and uses the links that that has found.
#pragma once

#include "bake/surface_bake.h"

namespace corbel {

class BakeScene;

struct LayerBake {
    Lamp lamp; ///< layerLampOf() the world's.
    std::vector<int> clusters;
    ClusterResults around;
    std::shared_ptr<const BakedLayer> result;

    /// Takes a layer of its lamp as current.
    void take(const std::shared_ptr<const BakedLayer>& layer, const AllClusters& all);
    bool isCurrent(const AllClusters& all) const { return result && around == resultsOf(all, clusters); }
};

BakedLayer bakeLayer(const BakeContext& context, const BakeScene& scene, const Lamp& lamp, int threads);

} // namespace corbel
