// A perspective camera, and the mapping between the world and its picture.
#pragma once

#include "core/geometry.h"

namespace corbel {

struct Camera {
    Vec3 eye;
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = 65; ///< From the top of the picture to the bottom.

    Vec3 forward() const { return heading(yaw, pitch); }
    Vec3 right() const { return heading(yaw - 90); }
    Vec3 up() const { return glm::cross(right(), forward()); }

    /// Turns the view, stopping at straight up and straight down.
    void turn(double byYaw, double byPitch);

    glm::dmat4 viewProjection(double aspect) const;
    /// Pixels run right and down from the top left of a picture of `size`.
    Ray rayThrough(const Vec2& pixel, const Vec2& size) const;
    /// Nothing for a point behind the camera.
    std::optional<Vec2> pixelOf(const Vec3& point, const Vec2& size) const;
    /// How many metres a pixel covers, one metre away.
    double pixelSpread(double pictureHeight) const;

    bool operator==(const Camera&) const = default;
};

} // namespace corbel
