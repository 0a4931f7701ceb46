// Finds the simulated player its way to the next thing worth doing.
#pragma once

#include "game/progress.h"

namespace corbel {

/// One way of a route, with the places at its ends.
struct RouteLeg {
    int fromIndex = 0;
    int toIndex = 0;
    FloorGraph::Place from;
    FloorGraph::Place to;
    Move move = Move::Walk;
};

struct FoundRoute {
    std::vector<RouteLeg> legs;
    bool hasGoal = false;
    /// Without a goal: each door that was in the way, and every place that can be reached.
    std::set<ObjectId> barriers;
    std::vector<Vec3> reached;
};

class RouteSearch {
public:
    using Goal = std::function<bool(const FloorGraph::Place&)>;

    RouteSearch(const Masonry& masonry, const Props& props, const Progress& progress);

    /// To the nearest place that is a goal. A way that cannot be taken back, or that hurts, counts as very long.
    FoundRoute find(const Vec3& feet, const Goal& isGoal);
    /// No route takes it again, until forgive().
    void noteFailure(const RouteLeg& leg) { failures_.emplace(leg.fromIndex, leg.toIndex); }
    void forgive() { failures_.clear(); }

    std::vector<Obstacle> crates; ///< A route goes round these if it can.

private:
    /// `before` is the place that it was reached from, or -1.
    std::vector<Way> waysFrom(int place, int before);
    double costOf(int from, const Way& way);

    const Progress& progress_;
    double jump_;
    Vec3 bodySize_;
    PlayerWays ways_;
    std::unordered_map<int, std::vector<Way>> known_;
    std::set<std::pair<int, int>> failures_;
};

} // namespace corbel
