#include "game/motion/pathfinder.h"

#include "scene/water_bodies.h"

namespace corbel {

namespace {

/// In places expanded and fittings of the body, which cost about the same.
constexpr long workPerStep = 300;
constexpr long workPerRoute = 40;
constexpr int mostPlaces = 30000;
/// Metres up or down from one place to the next. No actor jumps off a bridge.
constexpr double greatestDrop = 1.5;

} // namespace

Pathfinder::Pathfinder(const Masonry& masonry, const Props& props, const std::map<ObjectId, Mechanism>& mechanisms)
    : masonry_(masonry), world_(masonry.world()), graph_(world_, props) {
    std::vector<Obstacle> stops;
    for (const auto& [id, lift] : mechanisms) {
        if (world_.settings().actorDetours && lift.carries && (lift.movesAlways || lift.movesRidden)) {
            lifts_[id] = lift;
            stops.push_back(lift.shape);
            stops.emplace_back(lift.shape).feet += lift.travel;
        }
    }
    if (!stops.empty()) {
        liftGraph_.emplace(world_, props, stops);
    }
}

void Pathfinder::request(const Request& request) {
    auto old = std::ranges::find(requests_, request.walker, &Request::walker);
    if (old == requests_.end()) {
        old = requests_.insert(old, request);
    } else if (old != requests_.begin() || expanded_ == 0) {
        *old = request;
    }
    old->byLift = old->byLift && liftGraph_;
}

std::optional<LiftRide> Pathfinder::rideFrom(int place) const {
    const FloorGraph::Place& here = graph()[place];
    const int before = visits_[place].from;
    if (here.on == 0 || before < 0 || graph()[before].on == here.on) {
        return std::nullopt;
    }
    const Mechanism& lift = lifts_.at(here.on);
    const Vec3 home = lift.shape.feet;
    const Vec3 away = home + lift.travel;
    const Vec3 under = here.feet - Vec3(0, lift.shape.size.y, 0);
    if (glm::distance(under, home) <= glm::distance(under, away)) {
        return LiftRide{lift.id, home, away, lift.movesRidden};
    }
    return LiftRide{lift.id, away, home, lift.movesRidden};
}

void Pathfinder::cancel(ObjectId walker) {
    if (busy() && requests_[0].walker == walker) {
        expanded_ = 0;
    }
    std::erase_if(requests_, [&](const Request& each) { return each.walker == walker; });
}

bool Pathfinder::isBarred(const Vec3& feet, Obstacles barriers) const {
    const Obstacle body{.feet = feet, .size = {world_.cellSize() * 1.5, world_.settings().playerHeight, 0}};
    if (std::ranges::any_of(barriers, [&](const Obstacle& each) { return each.reaches(body, -0.01); })) {
        return true;
    }
    const WorldSettings& settings = world_.settings();
    const Obstacle own{.feet = feet, .size = {settings.playerWidth, settings.playerHeight, 0}};
    const Vec3 chest = feet + Vec3(0, wadingShare * settings.playerHeight, 0);
    return std::ranges::any_of(requests_[0].bodies, [&](const Obstacle& each) { return each.reaches(own, 0.05); }) ||
           (settings.actorDetours && waterLevelOver(masonry_, chest));
}

bool Pathfinder::isStraightRun(const Vec3& from, const Vec3& to, Obstacles barriers) const {
    bool clear = std::abs(from.y - to.y) < 0.01;
    walkCells(ground(from) / world_.cellSize(), ground(to - from) / world_.cellSize(), 1,
              [&](CellPos cell, double enter, double) {
                  clear = clear && graph_.inTheClear(cell, from.y) && !isBarred(glm::mix(from, to, enter), barriers);
                  return clear;
              });
    return clear;
}

double Pathfinder::estimate(int place) const {
    // Open floor is crossed along the axes. The small excess favours the places nearest to the straight line.
    const Vec3 way = glm::abs(requests_[0].to - graph()[place].feet);
    return way.x + way.z + 0.2 * glm::length(way);
}

void Pathfinder::reach(int place, int from, double cost) {
    visits_.resize(std::max<std::size_t>(visits_.size(), graph().size()));
    if (Visit& visit = visits_[place]; visit.search != search_ || (!visit.closed && cost < visit.cost)) {
        visit = {search_, from, cost};
        frontier_.emplace(cost + estimate(place), place);
    }
}

Pathfinder::Route Pathfinder::routeTo(int place, bool whole, Obstacles barriers) const {
    Route route{requests_[0].walker, {}, whole};
    for (int step = place; step >= 0; step = visits_[step].from) {
        if (const std::optional<LiftRide> ride = rideFrom(step)) {
            route.ride = ride;
            place = step;
        }
    }
    if (route.ride) { // It waits where the lift cannot come down on it.
        Obstacle shaft = lifts_.at(route.ride->lift).shape;
        shaft.feet = route.ride->from;
        while (visits_[place].from >= 0 &&
               shaft.sideNearest(ground(graph()[place].feet)).second < world_.settings().playerWidth) {
            place = visits_[place].from;
        }
    } else if (whole) {
        route.points.push_back(atHeight(ground(requests_[0].to), graph()[place].feet.y));
    }
    constexpr int longestRun = 16; // Checking a run costs its length.
    for (int run = 0; place >= 0; place = visits_[place].from) {
        const int before = visits_[place].from;
        const bool skips =
            !route.points.empty() &&
            (before < 0 || (++run < longestRun && isStraightRun(graph()[before].feet, route.points.back(), barriers)));
        if (!skips) {
            route.points.push_back(graph()[place].feet);
            run = 0;
        }
    }
    return route;
}

std::optional<Pathfinder::Route> Pathfinder::expand(Obstacles barriers) {
    Request& request = requests_[0];
    if (expanded_++ == 0) {
        const bool straight =
            glm::distance(request.from, request.to) < 30 && isStraightRun(request.from, request.to, barriers);
        const std::optional<int> start = straight ? std::nullopt : graph().placeAt(request.from);
        if (!start) {
            return Route{request.walker, {request.to}};
        }
        ++search_;
        frontier_ = {};
        nearest_ = *start;
        reach(*start, -1, 0);
    }
    if (frontier_.empty() || expanded_ > mostPlaces) {
        if (liftGraph_ && !request.byLift) {
            request.byLift = true;
            expanded_ = 0;
            return std::nullopt;
        }
        return routeTo(nearest_, false, barriers);
    }
    const int here = frontier_.top().second;
    frontier_.pop();
    const Vec3 feet = graph()[here].feet;
    if (visits_[here].closed) {
        return std::nullopt;
    }
    visits_[here].closed = true;
    if (glm::distance(ground(feet), ground(request.to)) <= world_.cellSize() &&
        std::abs(feet.y - request.to.y) <= sameStorey) {
        return routeTo(here, true, barriers);
    }
    if (estimate(here) < estimate(nearest_)) {
        nearest_ = here;
    }
    if (const std::optional<LiftRide> ride = rideFrom(here)) {
        const Vec3 top = ride->to + Vec3(0, lifts_.at(ride->lift).shape.size.y, 0);
        if (const std::optional<int> there = graph().placeAt(top)) {
            reach(*there, here, visits_[here].cost + glm::distance(ride->from, ride->to));
        }
        return std::nullopt;
    }
    for (const int there : graph().waysFrom(here)) {
        const Vec3 way = glm::abs(graph()[there].feet - feet);
        if (way.y < greatestDrop && !isBarred(graph()[there].feet, barriers)) {
            reach(there, here, visits_[here].cost + way.x + way.y + way.z);
        }
    }
    return std::nullopt;
}

std::vector<Pathfinder::Route> Pathfinder::advance(Obstacles barriers) {
    std::vector<Route> found;
    const long before = fittings();
    for (long work = 0; busy() && work + fittings() - before < workPerStep; ++work) {
        if (std::optional<Route> route = expand(barriers)) {
            work += workPerRoute;
            cancel(route->walker);
            found.push_back(std::move(*route));
        }
    }
    return found;
}

} // namespace corbel
