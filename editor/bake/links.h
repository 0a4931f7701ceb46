// What each node and probe of a cluster sees. The rays are cast once and kept, as the nodes that they hit, so every
// further bounce and every move of a lamp costs only a sum.
#pragma once

#include "bake/direct.h"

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

struct Links {
    int rays = 0; ///< For each node.
    struct Node {
        Site site;
        std::size_t end = 0; ///< Of its stretch of `targets`.
        float sky = 0;       ///< The share of its rays that left by the sky.
        bool buried = false; ///< Inside a prop.
        int twin = -1; ///< An earlier node at the same place, whose bounced light it takes. It then has no targets.
        /// The nodes around it on the same smooth surface, in any chart, as four opposite pairs.
        std::array<Link, 8> neighbours{};
    };
    std::vector<Node> nodes;
    std::vector<Link> targets;
    std::vector<Link> probeTargets; ///< `probeRays` for each.
    std::vector<int> sees;          ///< Every cluster that a ray hit, sorted.
};

Links findLinks(const BakeContext& context, int cluster, const Atlas& atlas, std::span<const BouncePoint> bouncePoints,
                std::span<const glm::vec3> probes, int rays);

} // namespace corbel
