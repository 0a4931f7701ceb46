// Entities as their classes see them: their first look, their properties and their links.
#pragma once

#include "document/editor.h"
#include "game/scripting/entity_classes.h"

namespace corbel {

/// A choice among the classes that a world knows.
Field classField(const World& world);
/// How many entities there are of each class.
std::map<QString, int> countsOfClasses(const World& world);

void addEntityCommands(Editor& editor);
/// The box that fills the open cells of `area`, on the storey nearest to `height`.
Result<Box> doorway(const World& world, const CellRect& area, double height);

/// Leaves an object with one door of this size at each of these places. The doors that it has are moved there, and keep
/// their other settings. With `sinks`, a new one opens downward.
void setDoorsUnder(World& world, ObjectId parent, const std::vector<Placement>& places, const Vec3& size, bool sinks);

} // namespace corbel
