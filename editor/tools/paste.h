// Pasting: the clipboard follows the pointer as a ghost until a click puts it down.
#pragma once

#include "tools/tool.h"

namespace corbel {

Result<Gesture> pasteGesture(Editor& editor);

} // namespace corbel
