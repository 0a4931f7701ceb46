#pragma once
// A hash of everything in a world that its baked light depends on. A lightmap holds it, and is stale once it differs.

#include "world/world.h"

namespace corbel {

/// It takes the properties that are declared as baked, and only those that are not at their defaults, so that adding a
/// property makes no bake stale. `folder` is where the world's own assets are.
QByteArray hashOfBakeInputs(const World& world, const QString& folder);

/// The hash that lightmaps of versions 1 and 2 hold. Empty for a world with something baked that those could not have.
QByteArray hashOfVersion2Inputs(const World& world, const QString& folder);

} // namespace corbel
