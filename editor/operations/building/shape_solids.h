#pragma once
// The blocks that a shape becomes when it is turned into solids.

#include "world/world.h"

namespace corbel {

/// Makes room for them in its cells. Nothing if that object is no shape.
std::optional<std::vector<Block>> blocksInPlaceOfShape(World& world, ObjectId id);

} // namespace corbel
