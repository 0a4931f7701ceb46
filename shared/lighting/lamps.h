#pragma once
// The lamps that a world's objects give, and dynamic ones as they are at a moment.

#include "world/world.h"

namespace corbel {

/// In order of id.
std::vector<Lamp> lampsOf(const World& world, LightMode mode);

/// Each of these dynamic lamps moved along its path, and with its flicker in its power.
std::vector<Lamp> liveLamps(const World& world, std::vector<Lamp> lamps, double time);

} // namespace corbel
