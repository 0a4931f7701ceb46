#pragma once
// Brings versions of a level to where they can be compared cell by cell and id by id.

#include "world/world.h"

namespace corbel {

/// The grid of `later`, in the cells of `earlier`. A resize can shift a level and no file records that, so where the
/// sizes differ this is the shift under which most cells are as they were.
CellRect gridWithin(const World& earlier, const World& later);

/// After this, a material has the same id in all of them.
Result<> shareMaterialIds(const std::vector<World*>& worlds);

/// Places the objects as if cells were of this size, and leaves the setting as it is.
void placeObjectsForCellSize(World& world, double size);

/// Gives another id to each new object of `theirs` whose id a different new object of `ours` has.
void separateNewIds(const World& base, const World& ours, World& theirs);

} // namespace corbel
