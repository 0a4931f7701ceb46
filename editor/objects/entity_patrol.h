// Sends a character along a curve in one step.
#pragma once

#include "document/editor.h"

namespace corbel {

/// `entity patrol`, and its item in the menu.
void addPatrolCommands(Editor& editor);

} // namespace corbel
