#include "operations/view/framing.h"

#include "world/ray_cast.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// How far the eye can stand back from a point in the open, up to `wanted`.
double roomBehind(const World& world, const Vec3& point, const Camera& camera, double wanted) {
    constexpr double offTheWall = 0.2;
    const std::optional<Hit> wall = castRay(world, {point, -camera.forward()}, wanted + offTheWall);
    if (!wall) {
        return wanted;
    }
    return std::max(wall->distance - offTheWall, wall->distance / 2);
}

/// Whether nothing but the sky is behind the point, for that far.
bool hasOpenView(const World& world, const Vec3& point, const Camera& camera, double distance) {
    const std::optional<Hit> wall = castRay(world, {point, -camera.forward()}, distance);
    return !wall || wall->sky;
}

/// Stays in the open. It keeps its heading if there is room behind it, and else takes the one with the most room.
void frameFromInside(Camera& camera, const World& world, const Vec3& target, double distance) {
    constexpr double enoughRoom = 1.5;
    const Camera usual{.yaw = camera.yaw, .pitch = std::clamp(camera.pitch, -35.0, -10.0)};
    double best = -1;
    for (const double pitch : {usual.pitch, 0.0}) {
        for (const double turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const Camera tried{.yaw = wrapDegrees(usual.yaw + turn), .pitch = pitch};
            const double room = roomBehind(world, target, tried, distance);
            if (best < enoughRoom && room > best) {
                best = room;
                camera.yaw = tried.yaw;
                camera.pitch = tried.pitch;
            }
        }
    }
    camera.eye = target - camera.forward() * best;
}

/// Looks down from over the highest ceiling. Ceilings are not drawn from above.
void frameFromAbove(Camera& camera, const World& world, const Vec3& target, double distance) {
    double top = target.y;
    for (const CellPos cluster : world.clusters()) {
        world.chunk(cluster).forEachKind([&](const Cell& cell, int) {
            if (!cell.solid()) {
                top = std::max(top, toMetres(cell.halves[cell.openHalf()].ceiling.highest()));
            }
        });
    }
    camera.pitch = std::clamp(camera.pitch, -70.0, -50.0);
    camera.eye = target - camera.forward() * std::max(distance, (top + 1 - target.y) / -camera.forward().y);
}

void frameFromOutsideOrIn(Camera& camera, const World& world, const Box& box) {
    constexpr double roomSize = 12;
    constexpr double buildingSize = 60;
    constexpr double clearance = 0.25;
    const double size = glm::distance(box.min, box.max);
    const double distance = std::max(3.0, size * 0.95);
    const std::optional<Vec3> inTheOpen = openPointNear(world, box.centre(), clearance);
    const Camera fromStreet{.yaw = camera.yaw, .pitch = std::clamp(camera.pitch, -35.0, -15.0)};
    const bool isOutdoors = inTheOpen && world.cell(world.cellAt(*inTheOpen)).sky;
    if (isOutdoors && size <= buildingSize && hasOpenView(world, *inTheOpen, fromStreet, distance)) {
        camera.pitch = fromStreet.pitch;
        camera.eye = *inTheOpen - fromStreet.forward() * distance;
    } else if (inTheOpen && size <= roomSize) {
        frameFromInside(camera, world, *inTheOpen, distance);
    } else {
        frameFromAbove(camera, world, box.centre(), distance);
    }
}

} // namespace

void frameBox(Editor& editor, const Box& box) {
    frameFromOutsideOrIn(editor.camera, editor.world(), box);
    Q_EMIT editor.viewChanged();
    Q_EMIT editor.framed(box);
}

} // namespace corbel
