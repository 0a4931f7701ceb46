// A door, a lift or the like that is made of solids.
#pragma once

#include "world/world.h"

namespace corbel {

/// The solids become children of an unseen box around them. If that moves, it is what bodies run into.
Result<ObjectId> addEntityOfSolids(World& world, const std::vector<ObjectId>& ids, const QString& className);

} // namespace corbel
