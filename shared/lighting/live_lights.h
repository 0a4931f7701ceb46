#pragma once
// Dynamic lights as they are at a moment.

#include "world/world.h"

namespace corbel {

/// Those of `lights` that are dynamic and on, each moved along its path and with its flicker in its power.
std::vector<Light> liveLights(const World& world, const std::vector<Light>& lights, double time);

} // namespace corbel
