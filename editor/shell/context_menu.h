// The menu that a right click in a view brings up.
#pragma once

#include "shell/command_actions.h"

namespace corbel {

/// For the object under the pointer, which it selects, or else for the cells.
void showContextMenu(Editor& editor, const CommandActions& actions, QWidget& window, const QPoint& global);

} // namespace corbel
