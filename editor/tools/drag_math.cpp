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

CellRect draggedRect(const World& world, const Pointer& from, const Pointer& to, bool throughWalls) {
    const CellPos start = *from.aim.cell;
    // A drag that began on a floor or a ceiling stops in front of a wall; one that began on a wall runs along it.
    const bool onWalls = from.aim.hit && from.aim.hit->face.isWall();
    const CellPos end = !to.dragged                   ? start
                        : throughWalls || !to.aim.hit ? world.cellAt(pointOnLevel(to.pick, from.aim.point.y))
                        : onWalls                     ? *to.aim.cell
                                                      : to.aim.hit->face.cell;
    return CellRect::spanning(start, end).intersected(world.bounds());
}

} // namespace corbel
