// The tool bars: files and play along the top with the current tool's options, the tools down the side, and the layouts
// beside the menus.
#pragma once

#include "shell/command_actions.h"

namespace corbel {

void addToolBars(QMainWindow& window, Workspace& workspace, const CommandActions& actions);

} // namespace corbel
