// A picture of the whole sky, from a panorama or from the atmosphere.
#pragma once

#include "core/geometry.h"

#include <QImage>

#include <vector>

namespace corbel {

/// Its rows run from straight up to straight down. Its middle column has a yaw of 0, and it reads as from inside.
struct SkyImage {
    int width = 0;
    int height = 0;
    std::vector<glm::vec3> texels;
    /// Whatever is brighter than this is the sun, and not the sky's own light.
    float brightest = 1e9F;

    /// The sun has a yaw of 0 in it, and is left out.
    static SkyImage ofClearSky(double sunPitch, double haze);
    static SkyImage ofPanorama(const QImage& image);

    Vec3 directionOf(int x, int y) const;
    /// Without the sun.
    Vec3 skyAt(int x, int y) const;
    /// What a level surface receives, without the sun.
    Vec3 onLevelGround() const;
    /// The mean just above the horizon.
    Vec3 atHorizon() const;

    struct Sun {
        Vec3 direction;
        Vec3 light; ///< What a surface that faces it receives.
    };
    Sun sun() const;
};

} // namespace corbel
