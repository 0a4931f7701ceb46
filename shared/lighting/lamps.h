#pragma once
// The lamps that a world's objects give, and dynamic ones as they are at a moment.

#include "world/world.h"

namespace corbel {

/// In order of id. The baked ones leave out those that are switched.
std::vector<Lamp> lampsOf(const World& world, LightMode mode);

std::vector<Lamp> switchedLampsOf(const World& world);

/// What the layer of a switched lamp is baked from: the same lamp, white and steady, with a fixed power.
Lamp layerLampOf(Lamp lamp);
/// What that layer is multiplied by to give the lamp's own light.
glm::vec3 levelOf(const Lamp& lamp);

/// Each of these lamps with its flicker and its pulse in its power. A dynamic one has also moved along its path.
std::vector<Lamp> liveLamps(const World& world, std::vector<Lamp> lamps, double time);

} // namespace corbel
