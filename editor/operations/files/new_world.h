// The world that a new level starts as.
#pragma once

#include "world/world.h"

namespace corbel {

/// A lit, textured room with a player start, in the middle of the grid.
World starterWorld(int width = 64, int depth = 64);

} // namespace corbel
