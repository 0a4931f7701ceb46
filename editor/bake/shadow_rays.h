// Sends batches of rays towards a source of light, to see how much of it arrives.
#pragma once

#include "bake/emitters.h"
#include "bake/tracer.h"

#include <numeric>

namespace corbel {

class ShadowRays {
public:
    explicit ShadowRays(const Tracer& tracer) : tracer_(tracer) {}

    std::vector<Segment> segments;

    /// For each segment, the share of each colour that gets through. `Kind` is the emitter's.
    template <typename Kind>
    const std::vector<glm::vec3>& send(Blockers blockers) {
        if constexpr (std::is_same_v<Kind, SunEmitter>) { // Past the sky a ray may meet the back of a taller room.
            tracer_.trace(segments, blockers, hits_);
            clear_.resize(segments.size());
            std::ranges::transform(hits_, clear_.begin(), [](const TraceHit& hit) {
                return hit.chart && hit.chart->sky && !hit.fromBehind ? 1.0F : 0.0F;
            });
        } else {
            tracer_.findClear(segments, blockers, clear_);
        }
        shares_.resize(segments.size());
        std::ranges::transform(clear_, shares_.begin(), [](float clear) { return glm::vec3(clear); });
        tracer_.tint(segments, shares_);
        return shares_;
    }

    /// The mean of those.
    template <typename Kind>
    glm::vec3 meanShare(Blockers blockers) {
        const std::vector<glm::vec3>& shares = send<Kind>(blockers);
        return std::reduce(shares.begin(), shares.end()) / static_cast<float>(shares.size());
    }

private:
    const Tracer& tracer_;
    std::vector<TraceHit> hits_;
    std::vector<float> clear_;
    std::vector<glm::vec3> shares_;
};

} // namespace corbel
