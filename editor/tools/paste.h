// Pasting: the clipboard follows the pointer as a ghost until a click puts it down.
#pragma once

#include "tools/tool.h"

namespace corbel {

Result<Gesture> pasteGesture(Editor& editor);
/// The same for a linked copy of the prefab at that path from the level.
Result<Gesture> placePrefabGesture(Editor& editor, const QString& path);

} // namespace corbel
