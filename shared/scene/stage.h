// A running game, as far as it is seen and heard.
#pragma once

#include "assets/models/posing.h"
#include "scene/soundscape.h"
#include "world/objects/entity.h"

#include <map>

namespace corbel {

struct ShotMarkVertex {
    glm::vec3 position;
    glm::vec2 offset; ///< From the mark's middle, in radii.
};

struct Stage {
    double time = 0;
    std::vector<Entity> entities;          ///< In order of id.
    std::vector<ShotMarkVertex> shotMarks; ///< Three to a triangle.
    std::optional<ModelInstance> held;     ///< The player's weapon.
    std::vector<Lamp> lamps;               ///< The dynamic and the switched ones, and the torch.
    std::vector<ObjectId> toggled;         ///< What links have switched over, besides lights. Sorted.
    /// Of walkers, and of the entities whose clip has changed. Any other has played its clip since time 0.
    std::map<ObjectId, Playback> playbacks;
    /// Where each entity is that has something under it, whether it is seen or not.
    std::map<ObjectId, glm::dmat4> carriers;
    ObjectId playerBody = 0; ///< The entity that is the player's model. A camera does not see it from within.
    Soundscape soundscape;
};

} // namespace corbel
