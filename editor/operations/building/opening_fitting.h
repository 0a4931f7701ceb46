#pragma once
// Fits an opening to what it runs through, and its doors to it.

#include "document/kind_editing.h"

namespace corbel {

/// Gives a new opening its parent, its direction and its depth, and centres it in the wall, the masonry or the rock at
/// its position. What `given` has of those is kept.
Result<Opening> fittedOpening(Opening opening, const World& world, const Masonry& masonry, const Arguments& given);

/// After a wall has been changed, brings its openings to the same places along it.
void carryOpenings(World& world, const Wall& before, const Wall& after);
/// Puts each opening that an edit has moved back into its wall.
Result<> seatOpenings(const Editor& editor, World& world, const EditTrace& trace);

/// Gives it a door for each in its row if it is filled with doors, and otherwise none.
void fitDoors(World& world, ObjectId id);

} // namespace corbel
