// The colours of a clear sky and of the sun, from how air and haze scatter light.
//
// All are for a sun that would give 1 above the air. They are counted as all light here is: the sun's is what a white
// surface that faces it shows, and the sky's what the eye sees.
#pragma once

#include "core/geometry.h"

namespace corbel {

class Atmosphere {
public:
    /// `haze` runs from 0, for mountain air, to 1.
    Atmosphere(double sunPitch, double haze);

    /// What reaches the ground.
    Vec3 sunlight() const;
    /// Along a direction above the horizon. The sun's yaw is 0.
    Vec3 skyAlong(const Vec3& direction) const;

private:
    /// How thick all is towards the sun, from a height where its rays have this cosine to the upright.
    Vec3 thicknessToSun(double height, double cosine) const;

    Vec3 toSun_;
    Vec3 hazeDensity_;
};

} // namespace corbel
