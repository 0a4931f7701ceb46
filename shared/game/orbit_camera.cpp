#include "game/orbit_camera.h"

#include "game/game.h"
#include "game/tracing.h"

namespace corbel {

namespace {

/// How far a ball can go. Rays from its middle and its rim stand for it.
double ballTravel(const Game& game, const Ray& ray, double reach) {
    const double radius = std::min(game.world.settings().playerWidth / 4, 0.15);
    const auto stops = [&](const Thing& thing) {
        const double farthest = reach + glm::length(thing.shape.size);
        return thing.solid && thing.body != BodyKind::Walker && glm::distance(thing.shape.feet, ray.origin) < farthest;
    };
    const Camera along{ray.origin, yawOf(ray.direction), pitchOf(ray.direction)};
    double nearest = reach + radius;
    for (const CellPos step : CellRect{-1, -1, 3, 3}) {
        const Vec3 offset = along.right() * static_cast<double>(step.x) + along.up() * static_cast<double>(step.z);
        const Vec3 start = ray.origin + offset * (radius / std::max(glm::length(offset), 1.0));
        nearest = trace(game, {start, ray.direction}, nearest, stops).distance;
    }
    return std::max(nearest - radius, 0.0);
}

} // namespace

Camera pivotOf(const Game& game, const Camera& eye) {
    const WorldSettings& settings = game.world.settings();
    const Vec3 aside = eye.right() * (settings.playerWeapon ? 0.25 : 0.0);
    const Vec3 offset = (Vec3(0, 0.08, 0) + aside) * settings.playerHeight;
    // It starts below the eye, which may be close under a ceiling.
    const Vec3 neck = eye.eye - Vec3(0, 0.1 * settings.playerHeight, 0);
    const Ray ray = rayTo(neck, eye.eye + offset);
    Camera pivot = eye;
    pivot.eye = ray.at(ballTravel(game, ray, glm::distance(neck, eye.eye + offset)));
    return pivot;
}

double roomBehind(const Game& game, const Camera& pivot) {
    constexpr double armShare = 1.8; // Of the player's height.
    return ballTravel(game, {pivot.eye, -pivot.forward()}, armShare * game.world.settings().playerHeight);
}

} // namespace corbel
