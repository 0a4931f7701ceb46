// Puts objects under a parent or into a layer, and takes parents away.
#pragma once

#include "world/world.h"

namespace corbel {

/// `parent` is an object that can have children, a layer, or 0 for none in the layer that each is in now. A refusal
/// changes nothing.
Result<> reparent(World& world, const std::vector<ObjectId>& ids, ObjectId parent);
/// Readies an object, and all under it, for being moved in the game.
void startRiding(World& world, ObjectId id);

/// Removes these parents but not their children, and gives the ids of those.
std::vector<ObjectId> dissolve(World& world, const std::vector<ObjectId>& parents);
/// Puts a new object in the place of these, as their parent. It goes into the innermost parent that they share.
Result<> wrap(World& world, const std::vector<ObjectId>& ids, ObjectId wrapper);
/// Puts a group of the same name in a parent's place, and gives its id. With no members there is none, and it gives 0.
ObjectId turnIntoGroup(World& world, ObjectId id);

} // namespace corbel
