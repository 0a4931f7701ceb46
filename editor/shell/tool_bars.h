// The tool bars: files and play along the top with the current tool's options, and the tools down the side.
#pragma once

#include "shell/command_actions.h"

namespace corbel {

void addToolBars(QMainWindow& window, Workspace& workspace, const CommandActions& actions);

} // namespace corbel
