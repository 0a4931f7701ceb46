#pragma once
// Random objects, made from nothing but the list of kinds and their properties. So the property tests cover a new kind
// or a new property as soon as it exists.

#include "core/random.h"
#include "world/world.h"

namespace corbel {

/// A few of every kind, with links between them.
void addRandomObjects(World& world, Random& random);

/// A modest value that the field takes. A link leads to an object of the world.
Value randomValue(const Field& field, std::optional<AssetKind> asset, const World& world, Random& random);

std::vector<ObjectId> allIdsOf(const World& world);

/// The hull of a few points within `reach` of `middle` along each axis.
Block randomBlock(const Vec3& middle, double reach, Random& random);

} // namespace corbel
