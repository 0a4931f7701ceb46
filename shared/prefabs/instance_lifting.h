// Makes a new version of a prefab from one of its copies.
#pragma once

#include "prefabs/instance_space.h"

namespace corbel {

/// The prefab with all of that copy's overrides. What was added to the copy becomes a member.
QString prefabAsCopyStands(World& world, ObjectId instance, Pieces& pieces);

/// The prefab with just what one edit has done to that copy, whose earlier overrides stay its own. The objects that the
/// edit added become members, and changed cells that touch the copy's join them. Nothing if it has not touched the
/// copy.
///
/// The joined cells are put back as they were, so the caller must then have the copy follow the result.
Result<std::optional<QString>> prefabAfterEdit(const World& before, World& after, ObjectId instance, Pieces& pieces);

} // namespace corbel
