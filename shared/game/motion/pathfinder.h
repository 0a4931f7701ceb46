// Finds actors' paths with A* on the floor graph. Searches take turns, and each step gives them a fixed amount of
// work, so a long one makes its actor wait rather than the game, and equally long on every machine.
#pragma once

#include "game/entity_passage.h"
#include "game/motion/floor_graph.h"
#include "game/thing.h"

#include <deque>
#include <queue>

namespace corbel {

/// A walker has reached a goal whose height differs from its own by no more than this many metres.
inline constexpr double sameStorey = 1.1;

class Pathfinder {
public:
    struct Route {
        ObjectId walker = 0;
        std::vector<Vec3> points;     ///< The last comes first.
        bool whole = true;            ///< Otherwise it ends as near as it can get.
        std::optional<LiftRide> ride; ///< Then the points lead only as far as that.
    };

    struct Request {
        ObjectId walker = 0;
        Vec3 from;
        Vec3 to;
        std::vector<Obstacle> bodies; ///< These are in its way too.
        bool byLift = false;          ///< It is set once there has proved to be no way on foot.
    };

    Pathfinder(const Masonry& masonry, const Props& props, const std::map<ObjectId, Mechanism>& mechanisms);

    /// Replaces that walker's request, unless its search is under way.
    void request(const Request& request);
    void cancel(ObjectId walker);
    bool busy() const { return !requests_.empty(); }
    /// One step's work. No route leads through a barrier.
    std::vector<Route> advance(Obstacles barriers);

private:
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

    /// The one that the first request is searched on.
    FloorGraph& graph() { return requests_[0].byLift ? *liftGraph_ : graph_; }
    const FloorGraph& graph() const { return requests_[0].byLift ? *liftGraph_ : graph_; }
    long fittings() const { return graph_.fittings() + (liftGraph_ ? liftGraph_->fittings() : 0); }
    /// The ride that a walker must take who has come to that place on foot. Nothing unless that is on a lift.
    std::optional<LiftRide> rideFrom(int place) const;

    Masonry masonry_;
    World world_;
    FloorGraph graph_;
    std::map<ObjectId, Mechanism> lifts_; ///< Those that need no link.
    std::optional<FloorGraph> liftGraph_; ///< It has them at both of their stops.
    std::deque<Request> requests_;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> frontier_;
    std::vector<Visit> visits_; ///< By place.
    int search_ = 0;
    int expanded_ = 0; ///< 0 between searches.
    int nearest_ = 0;
};

} // namespace corbel
