// Which water a point is in. The picture, the game and the walkability search all go by this.
#pragma once

#include "geometry/masonry/masonry.h"

namespace corbel {

/// Among those of `waters`. Null if it is dry.
const Water* waterAround(const World& waters, const Masonry& masonry, const Vec3& point);
/// The height of the surface over a point. Nothing if it is dry.
std::optional<double> waterLevelOver(const Masonry& masonry, const Vec3& point);

/// About how far its deepest floor is under its surface.
double depthOf(const Water& water, const Masonry& masonry);

} // namespace corbel
