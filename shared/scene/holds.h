// Which objects move with a bone of an entity's model. The picture and the game both go by this.
#pragma once

#include "world/world.h"

#include <map>

namespace corbel {

struct SocketHold {
    ObjectId carrier = 0;
    QString socket;
    glm::dmat4 seat{1}; ///< From the object's own space into the socket's.
};

/// For each entity or light that a socket holds, or that rides on one that is held.
using Holds = std::map<ObjectId, SocketHold>;

Holds holdsOf(const World& world);
/// Null unless it is an entity or a light.
const Holdable* findHoldable(const World& world, ObjectId id);

} // namespace corbel
