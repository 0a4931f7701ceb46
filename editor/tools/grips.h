// Draws grips, and finds the one under the pointer.
#pragma once

#include "tools/tool.h"

namespace corbel {

/// The place among `grips` of the nearest within reach. A dot wins over a line that runs through it.
std::optional<std::size_t> gripAt(const std::vector<Grip>& grips, const PickRay& pick);
/// `isHot` for the one under the pointer.
void markGrip(Overlay& overlay, const Grip& grip, bool isHot);

} // namespace corbel
