#include "game/shot_marks.h"

#include "world/faces.h"

namespace corbel {

namespace {

/// The part of a convex polygon that lies no farther than the mark's radius from `point` along `axis`.
std::vector<Vec3> clipped(const std::vector<Vec3>& polygon, const Vec3& point, const Vec3& axis) {
    const auto beyond = [&](const Vec3& corner) { return glm::dot(corner - point, axis) - shotMarkRadius; };
    std::vector<Vec3> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec3& from = polygon[index];
        const Vec3& to = polygon[(index + 1) % polygon.size()];
        if (beyond(from) <= 0) {
            kept.push_back(from);
        }
        if (beyond(from) * beyond(to) < 0) {
            kept.push_back(glm::mix(from, to, beyond(from) / (beyond(from) - beyond(to))));
        }
    }
    return kept;
}

} // namespace

std::vector<ShotMarkVertex> shotMarkOn(const std::vector<glm::vec3>& triangles, const Vec3& point, const Vec3& normal) {
    // Turned by where it lands, so that no two look alike.
    const Vec3 right = glm::normalize(glm::cross(normal, glm::sin(point * 913.0 + Vec3(0.3, 1.1, 2.3))));
    const Vec3 up = glm::cross(normal, right);
    std::vector<ShotMarkVertex> vertices;
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        std::vector<Vec3> polygon{triangles[first], triangles[first + 1], triangles[first + 2]};
        const Vec3 facing = glm::cross(polygon[1] - polygon[0], polygon[2] - polygon[0]);
        if (glm::dot(facing, normal) <= 0.4 * glm::length(facing)) {
            continue;
        }
        for (const Vec3& axis : {right, -right, up, -up, normal, -normal}) {
            polygon = clipped(polygon, point, axis);
        }
        for (std::size_t last = 2; last < polygon.size(); ++last) {
            for (const Vec3& corner : {polygon[0], polygon[last - 1], polygon[last]}) {
                vertices.push_back(
                    {corner + normal * 0.001,
                     Vec2(glm::dot(corner - point, right), glm::dot(corner - point, up)) / shotMarkRadius});
            }
        }
    }
    return vertices;
}

std::vector<ShotMarkVertex> shotMarkOnLevel(const World& world, const Vec3& point, const Vec3& normal) {
    std::vector<glm::vec3> triangles;
    for (const CellPos pos : world.cellsUnder({point - 2 * shotMarkRadius, point + 2 * shotMarkRadius})) {
        for (const FacePolygon& polygon : facesAround(world, pos)) {
            for (int last = 2; last < polygon.points.size() && !polygon.sky; ++last) {
                for (const int corner : {0, last - 1, last}) {
                    triangles.emplace_back(world.toWorld(polygon.points[corner]));
                }
            }
        }
    }
    return shotMarkOn(triangles, point, normal);
}

} // namespace corbel
