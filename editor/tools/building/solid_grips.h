#pragma once
// The dots on a solid's faces, edges and corners.

#include "tools/tool.h"

namespace corbel {

/// They push a face, or with Ctrl pull a new solid out of it.
void addFaceGrips(std::vector<Grip>& grips, const Editor& editor, const Solid& solid, const PickRay& view);
/// Those of the corners and the edges of the one selected solid.
void addCornerGrips(std::vector<Grip>& grips, const Editor& editor, const PickRay& view);

} // namespace corbel
