// Finds faces that belong together: those of one connected surface, or all of one material.
#pragma once

#include "world/faces.h"

namespace corbel {

/// The faces that can be reached from `start` without a step or a change of material: a stretch of floor or ceiling,
/// or a wall around all its corners.
std::vector<Face> floodFaces(const World& world, const Face& start);

Region cellsShowing(const World& world, const QString& material);

} // namespace corbel
