#pragma once
// A slab whose top has a see-through material is glass. The grid is meshed and lit without it, so that what is under
// it, beside it and behind it is there to be seen, and it is drawn as a body of its own.

#include "world/world.h"

namespace corbel {

/// Costs nothing in a world with no such material.
World withoutGlassSlabs(const World& world);

/// Slabs of one material that join.
struct GlassBody {
    QString material;
    std::vector<glm::vec3> triangles; ///< Anticlockwise from outside.
};

std::vector<GlassBody> glassBodies(const World& world);

} // namespace corbel
