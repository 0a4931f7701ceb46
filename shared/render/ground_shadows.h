// The soft round shadows under entities, as triangles that lie on the floors. Each piece of floor is there once, with a
// list of the shadows that fall on it, and takes the darkest: so a shadow follows any slope, and two never add up.
#pragma once

#include "world/world.h"

namespace corbel {

struct ShadowVertex {
    glm::vec3 position;
    glm::vec2 spots; ///< The first of its shadows in the list, and how many there are.
};

struct GroundShadows {
    std::vector<ShadowVertex> vertices;
    std::vector<glm::vec4> spots; ///< The middle of the entity's underside, and the shadow's radius.
};

/// The box around all that the shadow of something with these bounds may darken.
Box shadowBounds(const Box& caster);
GroundShadows meshGroundShadows(const World& world, const std::vector<Box>& casters);

} // namespace corbel
