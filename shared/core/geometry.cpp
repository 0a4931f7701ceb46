#include "core/geometry.h"

#include <algorithm>
#include <cmath>

namespace corbel {

Vec3 heading(double yaw, double pitch) {
    const double level = std::cos(glm::radians(pitch));
    return {-std::sin(glm::radians(yaw)) * level, std::sin(glm::radians(pitch)), -std::cos(glm::radians(yaw)) * level};
}

double yawOf(const Vec3& direction) {
    return glm::degrees(std::atan2(-direction.x, -direction.z));
}

double pitchOf(const Vec3& direction) {
    return glm::degrees(std::atan2(direction.y, glm::length(ground(direction))));
}

double wrapDegrees(double angle) {
    const double wrapped = std::remainder(angle, 360.0);
    return wrapped == -180 ? 180 : wrapped + 0.0; // Adding zero turns -0 into 0.
}

double snapped(double value, double step) {
    return std::round(std::round(value / step) * step * 1000) / 1000 + 0.0;
}

Vec3 snapped(const Vec3& point, double step) {
    return {snapped(point.x, step), snapped(point.y, step), snapped(point.z, step)};
}

Vec3 storedPoint(const Vec3& point) {
    return glm::round(glm::clamp(point, -1e6, 1e6) * 1e6) / 1e6 + 0.0;
}

Vec2 closestOnSegment(const Vec2& point, const Vec2& a, const Vec2& b) {
    const Vec2 along = b - a;
    return a + along * std::clamp(glm::dot(point - a, along) / glm::dot(along, along), 0.0, 1.0);
}

std::optional<double> intersect(const Ray& ray, const Box& box) {
    double enter = 0;
    double leave = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] == 0) {
            if (ray.origin[axis] < box.min[axis] || ray.origin[axis] > box.max[axis]) {
                return std::nullopt;
            }
            continue;
        }
        const double a = (box.min[axis] - ray.origin[axis]) / ray.direction[axis];
        const double b = (box.max[axis] - ray.origin[axis]) / ray.direction[axis];
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    if (enter > leave) {
        return std::nullopt;
    }
    return enter;
}

std::optional<double> intersectPlane(const Ray& ray, const Vec3& point, const Vec3& normal) {
    const double approach = glm::dot(ray.direction, normal);
    if (std::abs(approach) < 1e-9) {
        return std::nullopt;
    }
    const double distance = glm::dot(point - ray.origin, normal) / approach;
    if (distance >= 0) {
        return distance;
    }
    return std::nullopt;
}

std::optional<double> intersectTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    // Cramer's rule on: origin + distance * direction = a + towardsB * (b - a) + towardsC * (c - a).
    constexpr double overlap = 1e-7;
    const Vec3 normal = glm::cross(b - a, c - a);
    const double approach = -glm::dot(ray.direction, normal);
    if (approach == 0) {
        return std::nullopt;
    }
    const Vec3 swept = glm::cross(ray.origin - a, ray.direction);
    const double towardsB = glm::dot(c - a, swept) / approach;
    const double towardsC = -glm::dot(b - a, swept) / approach;
    const double distance = glm::dot(ray.origin - a, normal) / approach;
    if (towardsB >= -overlap && towardsC >= -overlap && towardsB + towardsC <= 1 + overlap && distance >= 0) {
        return distance;
    }
    return std::nullopt;
}

Frustum::Frustum(const glm::dmat4& viewProjection) {
    const glm::dmat4 rows = glm::transpose(viewProjection);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
}

bool Frustum::mayContain(const Box& box) const {
    constexpr double leeway = 0.01;
    return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
        const Vec3 deepest{plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                           plane.z > 0 ? box.max.z : box.min.z};
        return glm::dot(Vec3(plane), deepest) + plane.w >= -leeway;
    });
}

} // namespace corbel
