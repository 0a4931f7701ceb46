#pragma once
// Draws scenes for tests, and reads the light back out of the pixels.

#include "render/offscreen.h"

namespace corbel {

/// Stays until the test program ends.
Offscreen& testScreen();

struct Picture {
    Picture(const Scene& scene, const Camera& view, Quality quality = Quality::Medium);

    /// Linear, and true up to 0.6, where tone mapping starts.
    Vec3 at(const Vec2& pixel) const;
    Vec3 at(const Vec3& point) const { return at(pixelOf(point)); }
    Vec2 pixelOf(const Vec3& point) const { return camera.pixelOf(point, {image.width(), image.height()}).value(); }
    /// The middle of what is far redder than it is green.
    Vec2 redSpot() const;

    Camera camera;
    FrameStats stats;
    QImage image;
};

} // namespace corbel
