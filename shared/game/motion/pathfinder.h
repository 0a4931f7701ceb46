// Finds actors' paths with A* on the floor graph. Searches take turns, and each step gives them a fixed amount of
// work, so a long one makes its actor wait rather than the game, and equally long on every machine.
#pragma once

#include "game/motion/floor_graph.h"

#include <deque>
#include <queue>

namespace corbel {

/// A walker has reached a goal whose height differs from its own by no more than this many metres.
inline constexpr double sameStorey = 1.1;

class Pathfinder {
public:
    struct Route {
        ObjectId walker = 0;
        std::vector<Vec3> points; ///< The last comes first.
        bool whole = true;        ///< Otherwise it ends as near as it can get.
    };

    Pathfinder(const World& world, const Props& props) : world_(world), graph_(world, props) {}

    /// Replaces that walker's request, unless its search is under way.
    void request(ObjectId walker, const Vec3& from, const Vec3& to);
    void cancel(ObjectId walker);
    bool busy() const { return !requests_.empty(); }
    /// One step's work. No route leads through a barrier.
    std::vector<Route> advance(Obstacles barriers);

private:
    struct Request {
        ObjectId walker;
        Vec3 from;
        Vec3 to;
    };
    struct Visit {
        int search = 0;
        int from = -1;
        double cost = 0;
        bool closed = false;
    };

    bool isStraightRun(const Vec3& from, const Vec3& to, Obstacles barriers) const;
    bool isBarred(const Vec3& feet, Obstacles barriers) const;
    double estimate(int place) const;
    void reach(int place, int from, double cost);
    /// Gives the route once the first request's search is over.
    std::optional<Route> expand(Obstacles barriers);
    Route routeTo(int place, bool whole, Obstacles barriers) const;

    World world_;
    FloorGraph graph_;
    std::deque<Request> requests_;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> frontier_;
    std::vector<Visit> visits_; ///< By place.
    int search_ = 0;
    int expanded_ = 0; ///< 0 between searches.
    int nearest_ = 0;
};

} // namespace corbel
