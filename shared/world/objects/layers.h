// What is hidden, locked or left out of the game, by its layer, by its parents or by itself.
#pragma once

#include "world/hiding.h"
#include "world/world.h"

namespace corbel {

/// 0 for the default layer, and for an unknown id.
ObjectId layerOf(const World& world, ObjectId id);
/// The objects that have no parent and are in that layer.
std::vector<ObjectId> objectsOfLayer(const World& world, ObjectId layer);

bool isHidden(const World& world, ObjectId id);
bool isLocked(const World& world, ObjectId id);
bool isOmitted(const World& world, ObjectId id);

Hiding hidingOf(const World& world);
/// What is baked, played and exported: the level without the objects of the layers that are left out.
World withoutOmitted(World world);

} // namespace corbel
