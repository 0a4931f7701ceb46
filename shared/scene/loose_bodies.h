// Glass, solids that move, and masonry that is left out of the game. None is among the faces of the clusters, so each
// is a model.
#pragma once

#include "assets/models/posing.h"
#include "geometry/masonry/masonry.h"

namespace corbel {

struct LooseBody {
    ObjectId owner = 0; ///< 0 for slabs.
    ModelInstance instance;
    ObjectId carrier = 0; ///< The entity that it moves with, or 0.
};

std::vector<LooseBody> glassSlabsOf(const World& world);

/// Adds one for each material.
void addLooseBodies(std::vector<LooseBody>& bodies, const Body& body, const Mass& mass);

} // namespace corbel
