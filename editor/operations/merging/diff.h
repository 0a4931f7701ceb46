#pragma once
// What has changed from one version of a level to another.

#include "world/world.h"

namespace corbel {

struct Difference {
    enum class Change { Added, Removed, Changed };

    Subject subject; ///< A new size of the grid counts as the setting "grid", and the conflicts as "conflicts".
    Change change = Change::Changed;
    QString sentence;
};

struct Diff {
    World before; ///< Moved to the grid of the later one.
    std::vector<Difference> differences;
};

Result<Diff> diffWorlds(World before, World after);

} // namespace corbel
