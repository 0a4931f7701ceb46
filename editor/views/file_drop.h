// Files and folders that are dropped on a view or a panel.
#pragma once

#include "views/workspace.h"

class QMimeData;

namespace corbel {

/// Imports the models and sounds among them, and with `places` stands a single one under the pointer. If there are
/// none, it takes them for images. Gives whether that has put a material on the brush.
bool dropFiles(Workspace& workspace, const QMimeData& dropped, bool places);

} // namespace corbel
