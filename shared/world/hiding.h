// What the editor's views leave out. It changes what is seen and can be pointed at, and never the light.
#pragma once

#include "core/object_id.h"
#include "core/region.h"

namespace corbel {

struct Hiding {
    /// Sorted, with all that lie under them.
    std::vector<ObjectId> objects;
    bool hasMasonry = false; ///< Among those.
    Region cells;
    /// Nothing above this height is shown.
    double cut = infinity;

    /// For one surface of an object.
    bool hides(ObjectId owner, const Box& bounds) const {
        return bounds.min.y > cut || std::ranges::binary_search(objects, owner);
    }
    /// Whether one may see into masonry, where something that covered it is gone.
    bool opensMasonry() const { return hasMasonry || opensWalls(); }
    /// Whether one may see past walls.
    bool opensWalls() const { return !cells.empty() || cut < infinity; }
};

} // namespace corbel
