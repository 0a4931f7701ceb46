// The grips that resize a selected door, lift or volume.
#pragma once

#include "tools/tool.h"

namespace corbel {

void addBoxGrips(std::vector<Grip>& grips, const Editor& editor, const Entity& entity, const PickRay& view);

} // namespace corbel
