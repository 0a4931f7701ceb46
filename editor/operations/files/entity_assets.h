#pragma once
// The assets and worlds that are named in the attributes of entities, and in the script that holds their classes. That
// is all text, so no property can declare them.

#include "operations/files/asset_names.h"
#include "scene/models.h"

namespace corbel {

/// The world with a stand-in object for each asset whose whole name stands in its script or in an attribute.
World withScriptedAssets(World world, const Models& models);
/// The values of the properties that their classes declare as sounds, each once.
QStringList soundsOfEntities(const World& world);
void renameScriptedAssets(World& world, const Renaming& renaming);

/// The names of the worlds that its exits and its script lead to.
QStringList worldsLedTo(const World& world, const QString& folder);

} // namespace corbel
