// Where a new light or entity goes when the pointer is on a surface.
#pragma once

#include "document/aim.h"
#include "document/editor.h"

namespace corbel {

inline constexpr double placingSnap = 0.25; ///< Metres.

/// From a menu nothing is pointed at, so the middle of the view stands in.
Aim aimOrMiddle(const Editor& editor);
/// Overhead for a floor, and a little off any other face. Nothing if the pointer is on no surface.
std::optional<Vec3> lightSpot(const Editor& editor, const Aim& aim);
/// On the floor, the patch or the prop there, and clear of a wall.
std::optional<Vec3> standingSpot(const Editor& editor, const Aim& aim);

} // namespace corbel
