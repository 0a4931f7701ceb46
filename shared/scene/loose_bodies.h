// Glass, and masonry that is left out of the game. Neither is among the faces of the clusters, so each is a model.
#pragma once

#include "assets/models/posing.h"
#include "geometry/masonry/masonry.h"

namespace corbel {

struct LooseBody {
    ObjectId owner = 0; ///< 0 for slabs.
    ModelInstance instance;
};

std::vector<LooseBody> glassSlabsOf(const World& world);

/// Adds one for each material.
void addLooseBodies(std::vector<LooseBody>& bodies, ObjectId owner, const Mass& mass);

} // namespace corbel
