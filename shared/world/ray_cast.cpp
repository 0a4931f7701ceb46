#include "world/ray_cast.h"

namespace corbel {

namespace {

std::optional<Hit> hitPolygon(const World& world, const Ray& ray, const FacePolygon& polygon) {
    const Vec3 normal = normalOf(world, polygon.points);
    const std::optional<double> distance = intersectPlane(ray, world.toWorld(polygon.points[0]), normal);
    if (!distance || glm::dot(normal, ray.direction) > 0) {
        return std::nullopt;
    }
    const Vec3 point = ray.at(*distance);
    Vec3 from = world.toWorld(polygon.points.back());
    for (const Vec3& corner : polygon.points) {
        const Vec3 to = world.toWorld(corner);
        // A hair of overlap, so that no ray slips between two faces.
        if (glm::dot(glm::cross(to - from, point - from), normal) < -1e-9) {
            return std::nullopt;
        }
        from = to;
    }
    return Hit{polygon.face, point, normal, *distance, polygon.sky};
}

} // namespace

std::optional<Hit> castRay(const World& world, const Ray& ray, double reach) {
    const Box space{{0, -heightLimit - 1, 0},
                    world.toWorld({world.bounds().width, heightLimitMm + 1000, world.bounds().depth})};
    const std::optional<double> start = intersect(ray, space);
    if (!start || *start > reach) {
        return std::nullopt;
    }
    std::optional<Hit> nearest;
    const CellRect around = world.bounds().grown(1);
    walkCells(ground(ray.at(*start)) / world.cellSize(), ground(ray.direction) / world.cellSize(), reach - *start,
              [&](CellPos pos, double, double) {
                  for (const FacePolygon& polygon : facesAround(world, pos)) {
                      const std::optional<Hit> hit = hitPolygon(world, ray, polygon);
                      if (hit && hit->distance <= reach && (!nearest || hit->distance < nearest->distance)) {
                          nearest = hit;
                      }
                  }
                  return !nearest && around.contains(pos);
              });
    return nearest;
}

} // namespace corbel
