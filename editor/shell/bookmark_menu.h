// The submenu that lists the level's camera bookmarks.
#pragma once

#include "shell/command_actions.h"

namespace corbel {

void addBookmarkMenu(QWidget& window, Workspace& workspace, CommandActions& actions);

} // namespace corbel
