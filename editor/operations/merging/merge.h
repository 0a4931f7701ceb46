#pragma once
// Merges two versions of a level that come from one base: by the parts of each cell, and by each property of an object.

#include "world/world.h"

namespace corbel {

/// Where both changed the same thing differently, the level is as `ours` and one of its conflicts holds `theirs`.
Result<World> mergeWorlds(World base, World ours, World theirs);

} // namespace corbel
