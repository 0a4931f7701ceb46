// How to push a crate onto a plate.
#pragma once

#include "game/game.h"

namespace corbel {

struct CratePush {
    Vec2 direction;
    Vec2 to; ///< Where the crate is after it.
};

/// Straight pushes with few turns, each of which has room for the player behind it. Empty if there is no such way.
std::vector<CratePush> planPushes(const Game& game, const Thing& crate, const Obstacle& plate);
/// Where the player stands before a push of a crate that is at that spot.
Vec2 spotBehind(const Game& game, const Thing& crate, const Vec2& spot, const Vec2& direction);

} // namespace corbel
