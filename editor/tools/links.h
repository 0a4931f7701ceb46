// The arrows between linked objects, and the outlines of what is unseen or will move.
#pragma once

#include "tools/tool.h"

namespace corbel {

inline const Rgba linkColour{0.45F, 1, 0.6F, 0.9F};

/// Where an arrow to or from an object ends.
Vec3 anchorOf(const Editor& editor, ObjectId id);
/// In the 3D view only those near the camera or selected, since lines show through walls.
void markGame(Overlay& overlay, const Editor& editor, const PickRay& view);

} // namespace corbel
