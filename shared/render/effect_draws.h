// The draws of what lies on a level or in its air, and casts no shadow: decals, water and particles.
#pragma once

#include "render/draws.h"

namespace corbel {

void addDecals(Frame& frame, const BoxTest& mayShow, const Hiding& hiding, Draws& draws);
/// All three.
void addEffects(Frame& frame, const BoxTest& mayShow, const Hiding& hiding, Draws& draws);

/// The water that a point is in. Null in the air.
const Water* waterAround(const Scene& scene, const Vec3& point);

} // namespace corbel
