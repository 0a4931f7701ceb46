#include "tools/drag_math.h"

namespace corbel {

Vec3 pointOnLevel(const PickRay& pick, double height) {
    constexpr double reach = 100;
    const Ray& ray = pick.ray;
    const double distance = pick.fromPlan() ? 0 : intersectPlane(ray, {0, height, 0}, {0, 1, 0}).value_or(infinity);
    return atHeight(ground(ray.at(std::min(distance, reach + 4 * std::abs(ray.origin.y - height)))), height);
}

double dragAlong(const Pointer& from, const Pointer& to, const Vec3& anchor, const Vec3& axis) {
    const auto across = [&](const Ray& ray) { return ray.direction - axis * glm::dot(axis, ray.direction); };
    if (glm::length(across(from.pick.ray)) < 0.2 || glm::length(across(to.pick.ray)) < 0.01) { // Seen end on.
        return (from.pixel.y - to.pixel.y) * from.pick.pixelAt(anchor);
    }
    const auto nearest = [&](const Ray& ray) { // Along the line, to where the ray passes closest.
        const double distance = glm::dot(anchor - ray.origin, across(ray)) / glm::dot(across(ray), across(ray));
        return glm::dot(ray.at(std::max(distance, 0.0)) - anchor, axis);
    };
    return std::clamp(nearest(to.pick.ray) - nearest(from.pick.ray), -heightLimit, heightLimit);
}

Vec3 dragOverGround(const Pointer& from, const Pointer& to, const Vec3& start) {
    const Ray& ray = from.pick.ray;
    const Vec3 grabbed = ray.at(glm::dot(start - ray.origin, ray.direction));
    if (std::abs(ray.direction.y) >= 0.25) {
        return pointOnLevel(to.pick, grabbed.y) - pointOnLevel(from.pick, grabbed.y);
    }
    if (from.pick.isParallel()) { // A section has no away and back.
        return atHeight(ground(to.pick.ray.origin - ray.origin), 0);
    }
    // Seen nearly edge on, its level would send it miles for a pixel, so up and down the screen become away and back.
    const Vec3 forward = glm::normalize(atHeight(ground(ray.direction), 0));
    const Vec2 pixels = (to.pixel - from.pixel) * from.pick.pixelAt(grabbed);
    return glm::cross(forward, Vec3(0, 1, 0)) * pixels.x - forward * pixels.y * 2.0;
}

CellRect draggedRect(const World& world, const Pointer& from, const Pointer& to, bool throughWalls) {
    const CellPos start = *from.aim.cell;
    const auto rectTo = [&](CellPos end) { return CellRect::spanning(start, end).intersected(world.bounds()); };
    if (!to.dragged) {
        return rectTo(start);
    }
    if (throughWalls || !to.aim.hit) {
        return rectTo(world.cellAt(pointOnLevel(to.pick, from.aim.point.y)));
    }
    // A drag that began on a floor or a ceiling stops in front of a wall; one that began on a wall runs along it.
    const bool onWalls = from.aim.hit && from.aim.hit->face.isWall();
    return rectTo(onWalls ? *to.aim.cell : to.aim.hit->face.cell);
}

Vec3 snappedOnPlane(const Vec3& point, const Vec3& normal, double step) {
    const int across = std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(normal[axis]); });
    Vec3 onGrid = snapped(point, step);
    onGrid[across] -= glm::dot(onGrid - point, normal) / normal[across];
    return onGrid;
}

} // namespace corbel
