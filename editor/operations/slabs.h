// Adding and removing slabs.
#pragma once

#include "world/world.h"

namespace corbel {

/// Refuses if an open cell of `area` has no room for another slab.
Result<> checkSlabRoom(const World& world, const Region& area);
/// Adds a slab that is painted like the cell, unless the cell is rock or already has one of that form.
void addSlab(Cell& cell, const Surface& bottom, const Surface& top);

} // namespace corbel
