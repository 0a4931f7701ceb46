// Selects the objects inside a rectangle that is dragged on the screen, in either view.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// It takes those whose middle is in the rectangle and is not behind a wall. With Ctrl it adds to the selection.
Gesture selectByBox(const Editor& editor, const Pointer& press);

} // namespace corbel
