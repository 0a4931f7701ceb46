// Direct light on one cluster. Each texel first sends one ray to the rim of a light, and its neighbours aim at other
// parts of the rim. Where they disagree there is a penumbra, which is then sampled fully and followed to its edges.
#pragma once

#include "bake/bounce_points.h"
#include "bake/sites.h"
#include "bake/sources.h"
#include "lighting/lightmap.h"

namespace corbel {

/// What the work on any cluster needs.
struct BakeContext {
    const Tracer& tracer;
    const BouncePoints& bouncePoints;
    double cellSize;
    int seed;
    /// Once this is true a result is thrown away, so the work may end at once. Any thread may call it.
    std::function<bool()> stopped;
};

struct DirectLight {
    std::vector<std::uint32_t> texels;    ///< Packed, and laid out as the page.
    std::vector<glm::vec3> nodes;         ///< The mean over the texels that are nearest to each. Bounce points follow.
    std::vector<ProbeLight> probes;       ///< From lamps and the sun.
    std::vector<ProbeLight> glowOnProbes; ///< From glowing faces.
    /// For each texel, the mean of the directions to its sources, each by its share of that light. Four signed bytes.
    std::vector<std::uint32_t> directions;
    KeptShadows found; ///< Those of the sources that rays were sent to.
};

struct DirectAt {
    glm::vec3 light;
    glm::vec3 towards; ///< The sum of the directions to its sources, each times its brightness.
};

/// At one point that is on no chart. `key` turns its pattern of rays.
DirectAt lightSite(const BakeContext& context, const Site& site, std::span<const Emitter* const> emitters,
                   const std::optional<SunEmitter>& sun, std::uint64_t key);

/// `rays` is how many a texel in a penumbra sends. None go to a source whose shadow is `kept`.
DirectLight lightDirectly(const BakeContext& context, const Atlas& atlas, std::span<const glm::vec3> probes,
                          const std::vector<Reach>& sources, const std::optional<SunEmitter>& sun, int rays,
                          const KeptShadows& kept);

} // namespace corbel
