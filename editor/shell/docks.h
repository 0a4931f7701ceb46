// Puts the panels in docks, each with a command that brings it up.
#pragma once

#include "views/grid_view.h"
#include "views/section_view.h"

class QMainWindow;

namespace corbel {

/// In the default layout. Registers Reset Layout too.
void addDocks(QMainWindow& window, Workspace& workspace, GridView* gridView, SectionView* sectionView);

} // namespace corbel
