// A running game, as far as drawing goes.
#pragma once

#include "assets/models/posing.h"
#include "world/objects/entity.h"

#include <map>

namespace corbel {

struct DecalVertex {
    glm::vec3 position;
    glm::vec2 offset; ///< From the mark's middle, in radii.
};

struct Stage {
    double time = 0;
    std::vector<Entity> entities;      ///< In order of id.
    std::vector<DecalVertex> decals;   ///< Three to a triangle.
    std::optional<ModelInstance> held; ///< The player's weapon.
    std::vector<Lamp> lamps;           ///< The dynamic ones that are on, and the torch.
    /// Of walkers, and of the entities whose clip has changed. Any other has played its clip since time 0.
    std::map<ObjectId, Playback> playbacks;
};

} // namespace corbel
