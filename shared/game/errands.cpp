// How a walker follows its route.
#include "game/game.h"

namespace corbel {

namespace {

constexpr double turnSpeed = 480; ///< Degrees a second.

void finish(Game& game, Thing& walker, Event event) {
    game.script.send(walker, event, walker.errand->to);
    game.pathfinder->cancel(walker.entity.id);
    walker.errand.reset();
}

void ask(Game& game, Thing& walker, const Vec3& goal) {
    Errand& errand = *walker.errand;
    if (errand.alongCurve) {
        return;
    }
    errand.planned = goal;
    errand.waiting = true;
    errand.replanAt = game.steps + stepsPerSecond / 2;
    game.pathfinder->request(walker.entity.id, walker.shape.feet, goal);
}

} // namespace

void planRoutes(Game& game) {
    if (!game.pathfinder || !game.pathfinder->busy()) {
        return;
    }
    std::vector<Obstacle> barriers;
    for (const auto& [id, thing] : game.things) {
        if (thing.barred) {
            barriers.push_back(thing.shape);
        }
    }
    for (Pathfinder::Route& route : game.pathfinder->advance(barriers)) {
        if (Thing* walker = game.find(route.walker); walker && walker->errand) {
            walker->errand->route = std::move(route.points);
            walker->errand->whole = route.whole;
            walker->errand->waiting = false;
        }
    }
}

Vec2 steer(Game& game, Thing& walker) {
    Errand& errand = *walker.errand;
    const Thing* target = game.find(errand.to);
    const Vec3 feet = walker.entity.position;
    if ((!target && !errand.alongCurve) || errand.stuckSteps > 3 * stepsPerSecond) {
        finish(game, walker, Event::Blocked);
        return {};
    }
    const Vec3 goal = target ? target->entity.position : *errand.planned;
    if (errand.alongCurve
            ? errand.route.empty()
            : glm::distance(ground(feet), ground(goal)) <= errand.within && std::abs(feet.y - goal.y) <= 1.1) {
        finish(game, walker, Event::Arrival);
        return {};
    }
    const double passed = 0.12 + errand.speed * tick;
    while (!errand.route.empty() && glm::distance(ground(errand.route.back()), ground(feet)) <
                                        (errand.sidesteps > 0 && errand.route.size() > 1 ? 0.8 : passed)) {
        errand.route.pop_back();
    }
    const bool moved = errand.planned && glm::distance(*errand.planned, goal) > 0.5;
    if (errand.route.empty() && !errand.waiting && !errand.whole && !moved) {
        finish(game, walker, Event::Blocked);
        return {};
    }
    if (!errand.planned || (!errand.waiting && (errand.route.empty() || (moved && game.steps >= errand.replanAt)))) {
        ask(game, walker, goal);
    }
    if (errand.route.empty()) {
        return {};
    }
    const Vec2 way = glm::normalize(ground(errand.route.back() - feet));
    walker.entity.yaw =
        wrapDegrees(walker.entity.yaw + std::clamp(wrapDegrees(yawOf(atHeight(way, 0)) - walker.entity.yaw),
                                                   -turnSpeed * tick, turnSpeed * tick));
    // Whoever is held up keeps to the right, so two that meet get past each other.
    const bool held = glm::dot(walker.walker->lastMove(), way) < 0.3 * errand.speed * tick;
    errand.stuckSteps = held ? errand.stuckSteps + 1 : std::max(errand.stuckSteps - 2, 0);
    errand.sidesteps = held && errand.stuckSteps > 6 ? 20 : std::max(errand.sidesteps - 1, 0);
    if (errand.stuckSteps == stepsPerSecond && !errand.waiting) {
        ask(game, walker, goal);
    }
    return (errand.sidesteps > 0 ? glm::normalize(way + Vec2(-way.y, way.x)) : way) * errand.speed;
}

} // namespace corbel
