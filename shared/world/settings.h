// What holds for a whole world: its scale, its daylight and the size of its player.
#pragma once

#include "core/property.h"

namespace corbel {

struct WorldSettings {
    QString title;
    double cellSize = 0.5;
    Vec3 ambient{0.05};
    Vec3 sky{0.3, 0.42, 0.65}; ///< What a level surface under open sky receives.
    Vec3 sunColour{1, 0.9, 0.72};
    double sunStrength = 1.3; ///< What a surface that faces the sun receives.
    double sunYaw = 50;       ///< The heading towards the sun.
    double sunPitch = 50;
    double exposure = 0;    ///< Stops.
    double bakeDensity = 8; ///< Texels to a metre.
    int bakeSamples = 256;
    int bakeBounces = 3;
    double playerHeight = 1.8;
    double playerWidth = 0.6;
    double playerSpeed = 4.5;
    double playerStep = 0.35;
    double playerSlope = 46;

    static const Properties<WorldSettings>& properties();
    bool operator==(const WorldSettings&) const = default;
};

} // namespace corbel
