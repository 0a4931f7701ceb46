// Where a new light or entity goes when the pointer is on a surface.
#pragma once

#include "document/aim.h"
#include "document/editor.h"

namespace corbel {

inline constexpr double placingSnap = 0.25; ///< Metres.

/// From a menu nothing is pointed at, so the middle of the view stands in.
Aim aimOrMiddle(const Editor& editor);
/// Overhead for a floor, and a little off any other face. Nothing if the pointer is on no face.
std::optional<Vec3> lightSpot(const World& world, const Aim& aim);
/// On the floor there, clear of a wall.
std::optional<Vec3> standingSpot(const World& world, const Aim& aim);

} // namespace corbel
