#include "game/tracing.h"

#include "game/game.h"
#include "world/ray_cast.h"

#include <glm/gtx/intersect.hpp>

namespace corbel {

GameHit trace(const Game& game, const Ray& ray, double reach, const std::function<bool(const Thing&)>& stops) {
    GameHit nearest{reach};
    if (const std::optional<Hit> hit = castRay(game.world, ray, reach)) {
        nearest = {hit->distance, hit->sky ? Vec3() : hit->normal};
    }
    const double cellSize = game.world.cellSize();
    walkCells(ground(ray.origin) / cellSize, ground(ray.direction) / cellSize, nearest.distance,
              [&](CellPos cell, double enter, double) {
                  for (const Props::Triangle* triangle : game.props().over(CellRect::of(cell))) {
                      const auto& [a, b, c] = *triangle;
                      Vec2 unused;
                      double distance = 0;
                      if (glm::intersectRayTriangle(ray.origin, ray.direction, a, b, c, unused, distance) &&
                          distance > 0 && distance < nearest.distance) {
                          const Vec3 normal = glm::normalize(glm::cross(b - a, c - a));
                          nearest = {distance, glm::faceforward(normal, ray.direction, normal),
                                     game.props().ownerOf(triangle)};
                      }
                  }
                  return enter < nearest.distance;
              });
    for (const auto& [id, thing] : game.things) {
        if (id == game.playerId || !stops(thing)) {
            continue;
        }
        const auto hit = thing.shape.hitBy(ray);
        if (hit && hit->first < nearest.distance) {
            nearest = {hit->first, hit->second, id};
        }
    }
    return nearest;
}

Ray rayTo(const Vec3& from, const Vec3& to) {
    return {from, from == to ? Vec3(0, 1, 0) : glm::normalize(to - from)};
}

} // namespace corbel
