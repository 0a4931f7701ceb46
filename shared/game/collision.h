// A body as an upright cylinder, against the triangles of the grid and of props.
#pragma once

#include "game/props.h"
#include "world/spans.h"

namespace corbel {

/// Where a cylinder fits.
struct Stance {
    Vec2 spot;
    double ground = -infinity; ///< The highest floor under any part of it.
    double roof = infinity;    ///< The lowest ceiling over any part of it.
    /// The way down, if it rests only on ground that is too steep to stand on.
    Vec2 downhill;
    /// The rise over run of the steepest floor under it.
    double steepest = 0;
};

/// Fits the world's player at `spot` with its base at `base`, or up to `stepUp` higher. What is in the way pushes it
/// aside, by no more than `leeway` metres in all. Nothing if it does not fit even so.
std::optional<Stance> fitBody(const World& world, const Props& props, const Vec2& spot, double base, double stepUp,
                              double leeway);

} // namespace corbel
