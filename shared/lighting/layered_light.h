// The baked light of one cluster or surface, together with what switched lamps add to it.
#pragma once

#include "lighting/lightmap.h"

namespace corbel {

/// What the layer of each switched lamp is multiplied by.
using LampLevels = std::map<ObjectId, glm::vec3>;

/// They add a layer, and do nothing unless it has the same layout.
void addLayer(BakedCluster& sum, const BakedCluster& layer, const glm::vec3& level);
void addLayer(BakedSurface& sum, const BakedSurface& layer, const glm::vec3& level);

/// For one thread to use.
template <typename Baked>
class Layered {
public:
    using Pointer = std::shared_ptr<const Baked>;
    using Layers = std::map<ObjectId, Pointer>;

    const Pointer& base() const { return base_; }
    const Layers& layers() const { return layers_; }

    void set(const Pointer& base, const Layers& layers) {
        if (base != base_ || layers != layers_) {
            base_ = base;
            layers_ = layers;
            sum_ = nullptr;
        }
    }

    /// It is summed when it is first asked for, and again once a level that matters to it has changed. Each of its
    /// layers must have a level.
    const Pointer& at(const LampLevels& levels) const {
        if (!base_ || layers_.empty()) {
            return base_;
        }
        const auto isCurrent = [&](const auto& entry) { return levels.at(entry.first) == entry.second; };
        if (sum_ && std::ranges::all_of(summedAt_, isCurrent)) {
            return sum_;
        }
        auto sum = std::make_shared<Baked>(*base_);
        summedAt_.clear();
        for (const auto& [lamp, layer] : layers_) {
            summedAt_[lamp] = levels.at(lamp);
            addLayer(*sum, *layer, levels.at(lamp));
        }
        sum_ = std::move(sum);
        return sum_;
    }

private:
    Pointer base_;
    Layers layers_;
    mutable Pointer sum_;
    mutable LampLevels summedAt_;
};

} // namespace corbel
