// Seeded worlds for property tests, with every kind of cell beside every other.
#pragma once

#include "core/random.h"
#include "world/world.h"

namespace corbel {

/// Spans several clusters, and has no objects.
World randomCells(int seed);
/// The same with a stored material, and objects of every kind in the list, with random properties and links.
World randomWorld(int seed);
/// Changes a few cells or a light.
void editAtRandom(World& world, Random& random);
/// A point well inside the air of some cell.
Vec3 randomAirPoint(const World& world, Random& random);

} // namespace corbel
