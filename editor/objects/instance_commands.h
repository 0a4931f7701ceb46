// The `instance` commands, and the Prefab items of the menus.
#pragma once

#include "document/kind_editing.h"

namespace corbel {

void addInstanceCommands(Editor& editor);
void addPrefabMenu(Editor& editor);
/// While a copy is open, takes what an edit has done to it to the prefab and all its other copies.
Result<> shareEditOfOpenInstance(const Editor& editor, World& world, const EditTrace& edit);

} // namespace corbel
