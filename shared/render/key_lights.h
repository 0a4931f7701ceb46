// Key lights: the sun, and the few baked lamps that matter most to the models near the camera which have no lightmap.
//
// Such a model takes from the probes only the light that does not come straight from a lamp or the sun. Key lights
// shine on it pixel by pixel, with shadows, and the other lamps are added to its cube. Lightmapped faces have a key
// light's light already, so they get only the shadows of what moves, which take it away again.
#pragma once

#include "render/draws.h"

namespace corbel {

struct View;

/// The metres from the eye within which shafts of sunlight are drawn.
inline constexpr double shaftReach = 24;

/// Adds them to the frame's lights and to the draws of those views. `mayShow` is the camera's.
void findKeyLights(Frame& frame, std::span<View> views, const BoxTest& mayShow);

} // namespace corbel
