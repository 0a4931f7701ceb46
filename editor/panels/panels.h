// The docks' contents, one file each.
#pragma once

#include "views/workspace.h"

class QWidget;

namespace corbel {

class GridView;
class SectionView;

QWidget* gridPanel(Workspace& workspace, GridView* view);
QWidget* sectionPanel(Workspace& workspace, SectionView* view);
QWidget* inspectorPanel(Workspace& workspace);
QWidget* outlinerPanel(Workspace& workspace);
QWidget* lightingPanel(Workspace& workspace);
QWidget* historyPanel(Workspace& workspace);
QWidget* texturePanel(Workspace& workspace);
QWidget* assetPanel(Workspace& workspace);
QWidget* prefabPanel(Workspace& workspace);
QWidget* problemsPanel(Workspace& workspace);
QWidget* playtestsPanel(Workspace& workspace);
QWidget* changesPanel(Workspace& workspace);
QWidget* consolePanel(Workspace& workspace);
QWidget* scriptPanel(Workspace& workspace);
/// Its second page. `switcher` goes first among its controls.
QWidget* levelScriptPage(Workspace& workspace, QWidget* switcher);

/// Marks a widget as one that still takes input while a script runs.
inline constexpr const char* stopsScriptsProperty = "stopsScripts";

} // namespace corbel
