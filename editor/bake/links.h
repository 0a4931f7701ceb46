// What each node and probe of a cluster sees. The rays are cast once and kept, as the nodes that they hit, so every
// further bounce and every move of a lamp costs only a sum.
#pragma once

#include "bake/direct.h"
#include "lighting/sky_dome.h"

namespace corbel {

/// A cluster's index and a node's, in one number.
using Link = std::uint32_t;
inline constexpr int nodeBits = 18;
inline constexpr int nodeLimit = (1 << nodeBits) - 2;
inline constexpr Link noLink = ~0U;
inline constexpr Link skyLink = noLink - 1;

inline constexpr int probeRays = 96;
/// Spread evenly over the sphere.
glm::vec3 probeDirection(int ray);

/// The rays of one node that left by the sky. They are kept by zone, so that another sky casts none again.
struct SkyView {
    std::array<std::uint16_t, skyZoneCount> rays{};
    glm::vec3 tint{1}; ///< The mean of the glass in their way.
};

struct Links {
    int rays = 0; ///< For each node.
    struct Node {
        Site site;
        std::size_t end = 0; ///< Of its stretch of `targets`.
        int sky = -1;        ///< Its place in `skyViews`, if it sees the sky.
        bool buried = false; ///< Inside a prop.
        int twin = -1; ///< An earlier node at the same place, whose bounced light it takes. It then has no targets.
        /// The nodes around it on the same smooth surface, in any chart, as four opposite pairs.
        std::array<Link, 8> neighbours{};
        std::uint32_t luck = 0; ///< A random number that depends only on its place and the seed.
    };
    std::vector<Node> nodes;
    std::vector<Link> targets;
    std::vector<SkyView> skyViews;
    std::vector<Link> probeTargets; ///< `probeRays` for each.
    std::vector<int> sees;          ///< Every cluster that a ray hit, sorted.

    /// What a node receives from the sky, with the standard error of its brightness.
    glm::vec4 skylightOn(std::size_t node, const SkyZones& sky) const;
};

/// A cluster from which no sky is seen gets fewer than `rays`, since all its light is smooth or has rays of its own.
Links findLinks(const BakeContext& context, int cluster, const Atlas& atlas, std::span<const BouncePoint> bouncePoints,
                std::span<const glm::vec3> probes, int rays);

} // namespace corbel
