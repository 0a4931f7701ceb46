// A body as an upright cylinder, against the triangles of the grid and of props, and against obstacles.
#pragma once

#include "game/motion/obstacle.h"
#include "game/motion/props.h"
#include "world/spans.h"

namespace corbel {

/// A body's size, and what it can climb.
struct Build {
    double width = 0;
    double height = 0;
    double step = 0;
    double slope = 0;

    static Build ofPlayer(const WorldSettings& settings) {
        return {settings.playerWidth, settings.playerHeight, settings.playerStep, settings.playerSlope};
    }
};

/// All that a body can run into.
struct Surroundings {
    const World& world;
    const Props& props;
    Obstacles obstacles = {};
};

/// Where a cylinder fits.
struct Stance {
    Vec2 spot;
    double ground = -infinity; ///< The highest floor under any part of it.
    double roof = infinity;    ///< The lowest ceiling over any part of it.
    /// The way down, if it rests only on ground that is too steep to stand on.
    Vec2 downhill;
    /// The rise over run of the steepest floor under it.
    double steepest = 0;
    ObjectId on = 0; ///< The obstacle that gives that ground.
};

/// Fits a body at `spot` with its base at `base`, or up to `stepUp` higher. What is in the way pushes it
/// aside, by no more than `leeway` metres in all. Nothing if it does not fit even so.
std::optional<Stance> fitBody(const Surroundings& around, const Build& build, const Vec2& spot, double base,
                              double stepUp, double leeway);

} // namespace corbel
