// The grips of a selected shape: its heights, its rise and its four sides.
#pragma once

#include "tools/tool.h"

namespace corbel {

void addShapeGrips(std::vector<Grip>& grips, const Editor& editor, const Shape& shape, const PickRay& view);

} // namespace corbel
