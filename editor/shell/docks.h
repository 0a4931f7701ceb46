// Puts the panels in docks, each with a command that brings it up.
#pragma once

#include "views/grid_view.h"
#include "views/section_view.h"

class QMainWindow;

namespace corbel {

/// Each dock has its panel's word as its object name. Layouts gives them their places.
void addDocks(QMainWindow& window, Workspace& workspace, GridView* gridView, SectionView* sectionView);

} // namespace corbel
