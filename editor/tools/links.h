// The arrows between linked objects.
#pragma once

#include "tools/tool.h"

namespace corbel {

inline const Rgba linkColour{0.45F, 1, 0.6F, 0.9F};

/// Where an arrow to or from an object ends.
Vec3 linkEndOf(const Editor& editor, ObjectId id);
/// Lines show through walls, so the 3D view has them only for an object that is near the camera or selected.
bool showsLinesAt(const Editor& editor, const PickRay& view, ObjectId id, const Vec3& point);

void markLinks(Overlay& overlay, const Editor& editor, const PickRay& view);

} // namespace corbel
