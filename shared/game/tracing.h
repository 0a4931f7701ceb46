// Rays through a running game: for shots, sight and the camera.
#pragma once

#include "game/thing.h"

namespace corbel {

class Game;

struct GameHit {
    double distance = 0;
    Vec3 normal; ///< Zero for the sky, or for nothing in reach.
    ObjectId thing = 0;
};

/// The nearest of the level, its scenery and the things that `stops` accepts. It passes the player.
GameHit trace(const Game& game, const Ray& ray, double reach, const std::function<bool(const Thing&)>& stops);
Ray rayTo(const Vec3& from, const Vec3& to);

} // namespace corbel
