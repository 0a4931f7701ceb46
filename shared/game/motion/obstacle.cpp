#include "game/motion/obstacle.h"

#include "assets/figures.h"

namespace corbel {

glm::dmat4 Obstacle::placement() const {
    return {{across.x, 0, across.y, 0}, {0, 1, 0, 0}, {-across.y, 0, across.x, 0}, {feet, 1}};
}

Box Obstacle::bounds() const {
    const Vec2 turn = glm::abs(across);
    const Vec2 half = Vec2(turn.x * size.x + turn.y * size.z, turn.y * size.x + turn.x * size.z) / 2.0;
    return {feet - atHeight(half, 0), feet + atHeight(half, size.y)};
}

std::pair<Vec2, double> Obstacle::sideNearest(const Vec2& spot) const {
    const Vec2 offset = spot - ground(feet);
    if (round) {
        const double distance = glm::length(offset);
        return {distance > 0 ? offset / distance : Vec2(1, 0), distance - size.x / 2};
    }
    const Vec2 along(-across.y, across.x);
    const Vec2 local(glm::dot(offset, across), glm::dot(offset, along));
    const Vec2 beyond = glm::abs(local) - ground(size) / 2.0;
    const bool inside = beyond.x <= 0 && beyond.y <= 0;
    const Vec2 toNearestSide = beyond.x > beyond.y ? Vec2(1, 0) : Vec2(0, 1);
    const Vec2 out = inside ? toNearestSide : glm::normalize(glm::max(beyond, 0.0));
    return {across * std::copysign(out.x, local.x) + along * std::copysign(out.y, local.y), glm::dot(beyond, out)};
}

bool Obstacle::reaches(const Obstacle& body, double margin) const {
    const double radius = body.size.x / 2 + margin;
    const double farthest = radius + (size.x + size.z) / 2;
    return std::abs(body.feet.x - feet.x) < farthest && std::abs(body.feet.z - feet.z) < farthest &&
           body.feet.y < top() + margin && body.top() > feet.y - margin &&
           sideNearest(ground(body.feet)).second < radius;
}

std::optional<std::pair<double, Vec3>> Obstacle::hitBy(const Ray& ray) const {
    const glm::dmat3 axes(placement());
    const Ray local{(ray.origin - middle()) * axes, ray.direction * axes};
    const std::optional<double> distance = intersect(local, {-size / 2.0, size / 2.0});
    if (!distance) {
        return std::nullopt;
    }
    const Vec3 point = local.at(*distance);
    const Vec3 depth = size / 2.0 - glm::abs(point);
    const int axis = std::ranges::min({0, 1, 2}, {}, [&](int each) { return depth[each]; });
    return std::pair(*distance, axes[axis] * std::copysign(1.0, point[axis]));
}

} // namespace corbel
