// All the ways that the player has from one place to another: those of the floor graph, and crouching, jumping, ladders
// and water. Like the graph's, they are found with the body's own collision as they are asked for.
#pragma once

#include "game/motion/floor_graph.h"

namespace corbel {

enum class Move {
    Walk,
    Crouch,
    Jump,
    Climb, ///< Up a ladder.
    Swim,  ///< Up through water, and perhaps out of it.
    Ride,  ///< Lifts and teleporters give these last two; see Progress.
    Teleport,
};

struct Way {
    int to = 0;
    Move move = Move::Walk;
    bool crossesGap = false;
};

class PlayerWays {
public:
    /// `platforms` are the floor graph's.
    PlayerWays(const Masonry& masonry, const Props& props, std::vector<Obstacle> platforms,
               std::vector<Obstacle> ladders);

    FloorGraph& graph() { return graph_; }
    std::vector<Way> from(int place);

private:
    /// Adds the ways on foot. Gives whether each side has one that stays about level.
    std::array<bool, 4> addWalks(int place, std::vector<Way>& ways);
    void addJumps(const Vec3& start, const Vec2& direction, std::vector<Way>& ways);
    /// To each ledge beside a body that rises from `start` to that height.
    void addRises(const Vec3& start, double top, Move move, std::vector<Way>& ways);
    std::optional<Stance> fit(const Vec2& spot, double base, double leeway) const;

    Masonry masonry_;
    Props props_;
    std::vector<Obstacle> ladders_;
    Build build_;
    double stride_;
    FloorGraph graph_;
};

} // namespace corbel
