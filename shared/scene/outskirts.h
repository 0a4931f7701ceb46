#pragma once
// The land that is seen beyond the edge of a level which stands in the open. It is drawn with the sky, as a backdrop.

#include "world/world.h"

namespace corbel {

struct Outskirts {
    double height = 0;
    Finish finish;
};

/// The commonest floor along the edge of the grid, at its lowest height. Nothing unless most of that edge is open
/// ground with the sky behind it. The cost does not grow with the grid.
std::optional<Outskirts> outskirtsOf(const World& world);

} // namespace corbel
