// The arrows between linked objects, and the outlines of what is unseen or will move.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// In the 3D view only those near the camera or selected, since lines show through walls.
void markGame(Overlay& overlay, const Editor& editor, const PickRay& view);

} // namespace corbel
