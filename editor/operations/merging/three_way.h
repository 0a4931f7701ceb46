#pragma once
// One pass of a merge, in which one side wins every clash.

#include "world/world.h"

namespace corbel {

struct FavouredMerge {
    World world;
    bool mayHaveClashed = false; ///< If not, favouring the other side gives the same level.
};

/// The three must have one grid and share their materials' ids.
FavouredMerge mergeFavouring(const World& base, const World& favoured, const World& other);

} // namespace corbel
