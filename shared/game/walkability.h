// Where the player can get to from the start, found with the player's own collision. It takes crouching, jumps,
// ladders, water, doors, keys, switches, lifts and teleporters into account.
#pragma once

#include "game/motion/player_ways.h"
#include "world/world.h"
#include <atomic>

namespace corbel {

struct Walkability {
    enum class Verdict {
        Reachable,
        NoWayBack, ///< Reachable, but neither the start nor an exit is reachable from it.
        Unreachable,
        LowCeiling,
    };

    /// One floor or slab top of a cell, or masonry over it.
    struct Floor {
        CellPos cell;
        double height = 0; ///< In the middle of the cell.
        int slab = -1;
        Verdict verdict = Verdict::Unreachable;
        bool isMasonry = false;
        bool needsCrouching = false;
    };

    /// A rise that the player can walk up to but not step onto.
    struct TallStep {
        CellPos cell; ///< The lower one.
        int side = 0;
        double from = 0;
        double to = 0;
    };

    /// A jump, a climb or a way out of water. Of those that lie side by side, there is only one.
    struct Leap {
        Vec3 from;
        Vec3 to;
        Move move = Move::Jump;
    };

    std::vector<Floor> floors; ///< Row by row.
    std::vector<TallStep> tallSteps;
    std::vector<Leap> leaps;
};

/// Once another thread sets `stop` it returns soon, with a result that means nothing.
Walkability findWalkability(const World& world, const Models& models = {}, const std::atomic<bool>& stop = false);

} // namespace corbel
