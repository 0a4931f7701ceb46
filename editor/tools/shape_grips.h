// The grips of a selected shape: its heights, its rise and its four sides.
#pragma once

#include "tools/tool.h"

namespace corbel {

std::vector<Grip> shapeGrips(const Editor& editor);

} // namespace corbel
