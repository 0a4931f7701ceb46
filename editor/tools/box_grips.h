// The grips that resize a selected door, lift or volume.
#pragma once

#include "tools/tool.h"

namespace corbel {

std::vector<Grip> boxGrips(const Editor& editor, const PickRay& view);

} // namespace corbel
