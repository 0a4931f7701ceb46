#include "game/motion/pathfinder.h"

namespace corbel {

namespace {

/// In places expanded and fittings of the body, which cost about the same.
constexpr long workPerStep = 300;
constexpr long workPerRoute = 40;
constexpr int mostPlaces = 30000;
/// Metres up or down from one place to the next. No actor jumps off a bridge.
constexpr double greatestDrop = 1.5;

} // namespace

void Pathfinder::request(ObjectId walker, const Vec3& from, const Vec3& to) {
    const auto old = std::ranges::find(requests_, walker, &Request::walker);
    if (old == requests_.end()) {
        requests_.push_back({walker, from, to});
    } else if (old != requests_.begin() || expanded_ == 0) {
        *old = {walker, from, to};
    }
}

void Pathfinder::cancel(ObjectId walker) {
    if (busy() && requests_[0].walker == walker) {
        expanded_ = 0;
    }
    std::erase_if(requests_, [&](const Request& each) { return each.walker == walker; });
}

bool Pathfinder::isBarred(const Vec3& feet, Obstacles barriers) const {
    const Obstacle body{.feet = feet, .size = {world_.cellSize() * 1.5, world_.settings().playerHeight, 0}};
    return std::ranges::any_of(barriers, [&](const Obstacle& each) { return each.reaches(body, -0.01); });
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
    const Vec3 way = glm::abs(requests_[0].to - graph_[place].feet);
    return way.x + way.z + 0.2 * glm::length(way);
}

void Pathfinder::reach(int place, int from, double cost) {
    visits_.resize(graph_.size());
    if (Visit& visit = visits_[place]; visit.search != search_ || (!visit.closed && cost < visit.cost)) {
        visit = {search_, from, cost};
        frontier_.emplace(cost + estimate(place), place);
    }
}

Pathfinder::Route Pathfinder::routeTo(int place, bool whole, Obstacles barriers) const {
    Route route{requests_[0].walker, {}, whole};
    if (whole) {
        route.points.push_back(atHeight(ground(requests_[0].to), graph_[place].feet.y));
    }
    constexpr int longestRun = 16; // Checking a run costs its length.
    for (int run = 0; place >= 0; place = visits_[place].from) {
        const int before = visits_[place].from;
        const bool skips =
            !route.points.empty() &&
            (before < 0 || (++run < longestRun && isStraightRun(graph_[before].feet, route.points.back(), barriers)));
        if (!skips) {
            route.points.push_back(graph_[place].feet);
            run = 0;
        }
    }
    return route;
}

std::optional<Pathfinder::Route> Pathfinder::expand(Obstacles barriers) {
    const Request& request = requests_[0];
    if (expanded_++ == 0) {
        const bool straight =
            glm::distance(request.from, request.to) < 30 && isStraightRun(request.from, request.to, barriers);
        const std::optional<int> start = straight ? std::nullopt : graph_.placeAt(request.from);
        if (!start) {
            return Route{request.walker, {request.to}};
        }
        ++search_;
        frontier_ = {};
        nearest_ = *start;
        reach(*start, -1, 0);
    }
    if (frontier_.empty() || expanded_ > mostPlaces) {
        return routeTo(nearest_, false, barriers);
    }
    const int here = frontier_.top().second;
    frontier_.pop();
    const Vec3 feet = graph_[here].feet;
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
    for (const int there : graph_.waysFrom(here)) {
        const Vec3 way = glm::abs(graph_[there].feet - feet);
        if (way.y < greatestDrop && !isBarred(graph_[there].feet, barriers)) {
            reach(there, here, visits_[here].cost + way.x + way.y + way.z);
        }
    }
    return std::nullopt;
}

std::vector<Pathfinder::Route> Pathfinder::advance(Obstacles barriers) {
    std::vector<Route> found;
    const long before = graph_.fittings();
    for (long work = 0; busy() && work + graph_.fittings() - before < workPerStep; ++work) {
        if (std::optional<Route> route = expand(barriers)) {
            work += workPerRoute;
            cancel(route->walker);
            found.push_back(std::move(*route));
        }
    }
    return found;
}

} // namespace corbel
