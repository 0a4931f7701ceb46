#include "core/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace corbel {

namespace {
constexpr double nearPlane = 0.05;
constexpr double farPlane = 20000;
} // namespace

void Camera::turn(double byYaw, double byPitch) {
    yaw = wrapDegrees(yaw + byYaw);
    pitch = std::clamp(pitch + byPitch, -90.0, 90.0);
}

glm::dmat4 Camera::viewProjection(double aspect) const {
    return glm::perspective(glm::radians(fieldOfView), aspect, nearPlane, farPlane) *
           glm::lookAt(eye, eye + forward(), up());
}

double Camera::pixelSpread(double pictureHeight) const {
    return 2 * std::tan(glm::radians(fieldOfView) / 2) / pictureHeight;
}

Ray Camera::rayThrough(const Vec2& pixel, const Vec2& size) const {
    const Vec2 offset = (pixel - size / 2.0) * pixelSpread(size.y);
    return {eye, glm::normalize(forward() + right() * offset.x - up() * offset.y)};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point, const Vec2& size) const {
    const Vec3 offset = point - eye;
    const double depth = glm::dot(offset, forward());
    if (depth < nearPlane) {
        return std::nullopt;
    }
    return size / 2.0 + Vec2(glm::dot(offset, right()), -glm::dot(offset, up())) / (depth * pixelSpread(size.y));
}

} // namespace corbel
