// How one mapper is working on a level. Undo covers it, but no file holds it, so it never reaches a colleague, the bake
// or the game.
#pragma once

#include "core/object_id.h"
#include "core/region.h"

namespace corbel {

struct EditingState {
    /// Sorted. All that lies under them is hidden too.
    std::vector<ObjectId> hiddenObjects;
    Region hiddenCells;
    /// The layer that new objects go into.
    ObjectId currentLayer = 0;
    /// The copy of a prefab whose edits go to all the others.
    ObjectId openInstance = 0;

    bool operator==(const EditingState&) const = default;
};

} // namespace corbel
