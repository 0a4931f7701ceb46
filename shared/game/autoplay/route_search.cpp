#include "game/autoplay/route_search.h"

#include <queue>

namespace corbel {

RouteSearch::RouteSearch(const Masonry& masonry, const Props& props, const Progress& progress)
    : progress_(progress), jump_(masonry.world().settings().playerJump),
      bodySize_(masonry.world().settings().playerWidth, masonry.world().settings().playerHeight, 0),
      ways_(progress.waysThrough(masonry, props)) {}

std::vector<Way> RouteSearch::waysFrom(int place, int before) {
    FloorGraph& graph = ways_.graph();
    const auto [entry, isNew] = known_.try_emplace(place);
    if (isNew) {
        entry->second = ways_.from(place);
    }
    std::vector<Way> ways = entry->second;
    for (const Transfer& transfer : progress_.transfersFrom(graph[place])) {
        const std::optional<int> there = graph.placeAt(transfer.to);
        if (!there) {
            continue;
        }
        if (!transfer.by->teleports) {
            ways.push_back({*there, Move::Ride});
        } else if (before >= 0 && !progress_.touches(graph[before], &Mechanism::teleports)) {
            return {{*there, Move::Teleport}}; // Whoever walks into it has no choice.
        }
    }
    return ways;
}

double RouteSearch::costOf(int from, const Way& way) {
    constexpr double risky = 1000; // Metres, as is the next.
    constexpr double awkward = 5;
    const FloorGraph& graph = ways_.graph();
    const Vec3 step = graph[way.to].feet - graph[from].feet;
    const bool isOneWay = way.move == Move::Teleport || (way.move != Move::Ride && step.y < -jump_);
    double cost = glm::length(step) * (way.move == Move::Crouch ? 2 : 1);
    cost += way.move == Move::Walk || way.move == Move::Crouch ? 0 : awkward;
    cost += isOneWay ? risky : 0;
    for (const Obstacle& crate : crates) {
        cost += crate.reaches({.feet = graph[way.to].feet, .size = bodySize_}, 0.05) ? 4 * awkward : 0;
    }
    return cost + (progress_.touches(graph[way.to], &Mechanism::hurts) ? risky : 0);
}

FoundRoute RouteSearch::find(const Vec3& feet, const Goal& isGoal) {
    struct Arrival {
        double cost = 0;
        int from = -1;
        Move move = Move::Walk;
    };
    FloorGraph& graph = ways_.graph();
    FoundRoute found;
    std::unordered_map<int, Arrival> arrivals;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> frontier;
    if (const std::optional<int> start = graph.placeAt(feet)) {
        arrivals[*start] = {};
        frontier.emplace(0, *start);
    }
    while (!frontier.empty()) {
        const auto [cost, here] = frontier.top();
        frontier.pop();
        if (cost > arrivals[here].cost) {
            continue;
        }
        if (isGoal(graph[here])) {
            FoundRoute route{.hasGoal = true};
            for (int place = here; arrivals[place].from >= 0; place = arrivals[place].from) {
                const int from = arrivals[place].from;
                route.legs.push_back({from, place, graph[from], graph[place], arrivals[place].move});
            }
            std::ranges::reverse(route.legs);
            return route;
        }
        found.reached.push_back(graph[here].feet);
        for (const Way& way : waysFrom(here, arrivals[here].from)) {
            const double total = cost + costOf(here, way);
            const auto known = arrivals.find(way.to);
            if ((known != arrivals.end() && known->second.cost <= total) || failures_.contains({here, way.to})) {
                continue;
            }
            const bool isCarried = way.move == Move::Ride || way.move == Move::Teleport;
            if (const Mechanism* barrier =
                    isCarried ? nullptr : progress_.barrierBetween(graph[here].feet, graph[way.to].feet)) {
                found.barriers.insert(barrier->id);
                continue;
            }
            arrivals[way.to] = {total, here, way.move};
            frontier.emplace(total, way.to);
        }
    }
    return found;
}

} // namespace corbel
