// The manual's dock, in which a task can be read beside the work.
#pragma once

#include "views/workspace.h"

class QMainWindow;

namespace corbel {

/// Adds the dock, hidden, and the commands that open its pages.
void addManual(Workspace& workspace, QMainWindow& window);

} // namespace corbel
