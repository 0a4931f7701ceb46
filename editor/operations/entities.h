// Entities as their classes see them: their first look, their properties and their links.
#pragma once

#include "game/scripting/entity_classes.h"

namespace corbel {

/// A choice among the classes that a world knows.
Field classField(const World& world);
/// Has links between objects that were copied lead to the copies. Links to any other stay only with `keepOthers`.
void relinkCopies(World& world, const std::map<ObjectId, ObjectId>& copies, bool keepOthers);
/// The box that fills the open cells of `area`, on the storey nearest to `height`.
Result<Box> doorway(const World& world, const CellRect& area, double height);

} // namespace corbel
