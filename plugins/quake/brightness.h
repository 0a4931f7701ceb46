// Between Quake's light and real light.
//
// Quake's lights fall off by one of several rules, and its lightmap scales a texture as the screen shows it, which is
// not in linear light. No lamp does the same everywhere. So a light becomes the lamp that gives the same at the
// distance where it has fallen to half.
#pragma once

#include "quake/map_file.h"
#include "world/lamp.h"

namespace corbel::quake {

/// What a surface receives from this much of Quake's light. 256 shows a texture as it is.
double linearLightOf(double value);

/// Sets the power and the range. False for a light that gives nothing, or takes light away.
bool matchBrightness(Lamp& lamp, const MapEntity& light);

/// The value of a light with the usual rule that comes nearest to this power.
double lightValueOf(double power);

/// A linear colour whose largest part is 1, from one that runs to 1 or to 255.
Vec3 hueOf(const Vec3& given);
Vec3 givenColourOf(const Vec3& hue);

} // namespace corbel::quake
