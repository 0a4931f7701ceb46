// A lamp close to a wall, or a beam of sun, makes a small patch that gives much of a room's bounced light. Few of a
// node's rays would hit it, and the room would be blotchy. So a cluster's brightest nodes send their excess as
// glowing faces do: worked out exactly, with one ray to see whether it arrives.
#pragma once

#include "bake/emitters.h"
#include "bake/links.h"
#include "lighting/light_page.h"

namespace corbel {

/// Light at each node. The fourth number of a value is for judging noise.
using NodeLight = std::vector<glm::vec4>;

/// With its brightness squared, so that one sum gives the mean and the variance.
inline glm::vec4 toSend(const glm::vec3& light) {
    return {light, brightness(light) * brightness(light)};
}

struct HotSpots {
    std::vector<GlowEmitter> patches;
    NodeLight rest; ///< What is left for links to gather.
};

HotSpots findHotSpots(const Atlas& atlas, const NodeLight& sent);
/// Adds what the patches give each node. `known` is how bright each is without them.
void addHotSpots(const Tracer& tracer, const Links& links, std::span<const GlowEmitter* const> patches,
                 std::span<const float> known, NodeLight& received);

} // namespace corbel
