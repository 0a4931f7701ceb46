// How a walker follows its route.
#include "game/game.h"

namespace corbel {

namespace {

constexpr double turnSpeed = 480; ///< Degrees a second.
constexpr int stepsToGiveUp = 3 * stepsPerSecond;

void finish(Game& game, Thing& walker, Event event) {
    game.script.send(walker, event, walker.order->to);
    game.pathfinder().cancel(walker.entity.id);
    walker.order.reset();
}

/// The other bodies near it, but for the one that it is after.
std::vector<Obstacle> bodiesAround(const Game& game, const Thing& walker) {
    constexpr double reach = 4;
    std::vector<Obstacle> bodies;
    for (const auto& [id, other] : game.things) {
        if (other.walker && other.solid && &other != &walker && id != walker.order->to &&
            other.shape.reaches(walker.shape, reach)) {
            bodies.push_back(other.shape);
        }
    }
    return bodies;
}

/// One on a curve asks only when it is held up, and then for the way to the curve's next point.
void ask(Game& game, Thing& walker, const Vec3& goal) {
    WalkOrder& order = *walker.order;
    const bool goesRound = game.world.settings().actorDetours && order.stuckSteps > 0;
    if (order.alongCurve && (!goesRound || order.route.empty())) {
        return;
    }
    order.planned = goal;
    order.waiting = true;
    order.replanAt = game.steps() + stepsPerSecond / 2;
    const Thing* footing = game.find(walker.walker->standsOn());
    game.pathfinder().request({.walker = walker.entity.id,
                               .from = walker.shape.feet,
                               .to = order.alongCurve ? order.route.back() : goal,
                               .bodies = goesRound ? bodiesAround(game, walker) : std::vector<Obstacle>(),
                               .byLift = footing && footing->kind->passage.contains(Passage::Carries)});
}

bool hasArrived(const WalkOrder& order, const Vec3& feet, const Vec3& goal) {
    if (order.alongCurve) {
        return order.route.empty();
    }
    return glm::distance(ground(feet), ground(goal)) <= order.within && std::abs(feet.y - goal.y) <= sameStorey;
}

void dropPassedPoints(WalkOrder& order, const Vec3& feet) {
    constexpr double whileSidestepping = 0.8; // Metres. Whatever is in the way may stand on the point.
    const double usually = 0.12 + order.speed * tick;
    while (!order.route.empty()) {
        const bool mayCutCorner = order.sidesteps > 0 && order.route.size() > 1;
        if (glm::distance(ground(order.route.back()), ground(feet)) >= (mayCutCorner ? whileSidestepping : usually)) {
            return;
        }
        order.route.pop_back();
    }
}

bool plansAgain(const Game& game, const WalkOrder& order) {
    if (game.world.settings().actorDetours) {
        return order.stuckSteps % (stepsPerSecond / 2) == stepsPerSecond / 4;
    }
    return order.stuckSteps == stepsPerSecond;
}

/// Whoever is held up keeps to the right for a while, so two that meet get past each other.
void noteProgress(WalkOrder& order, double metresGained) {
    constexpr int patience = 6; // Steps, as is the next.
    constexpr int sidestepLength = 20;
    const bool held = metresGained < 0.3 * order.speed * tick;
    order.stuckSteps = held ? order.stuckSteps + 1 : std::max(order.stuckSteps - 2, 0);
    if (held && order.stuckSteps > patience) {
        order.sidesteps = sidestepLength;
    } else if (order.sidesteps > 0) {
        --order.sidesteps;
    }
}

/// Past another body it is the right. Round the end of a wall, it is the side that the wall already turns it to.
Vec2 sideToStepTo(const Game& game, const Thing& walker, const Vec2& way) {
    constexpr double touching = 0.3;    // Metres.
    constexpr double leastSlide = 1e-4; // Metres in a step.
    const Vec2 right(-way.y, way.x);
    const auto isInTheWay = [&](const Obstacle& body) { return body.reaches(walker.shape, touching); };
    if (!game.world.settings().actorDetours || std::ranges::any_of(bodiesAround(game, walker), isInTheWay)) {
        return right;
    }
    return glm::dot(walker.walker->lastMove(), right) < -leastSlide ? -right : right;
}

void takeRoute(WalkOrder& order, Pathfinder::Route route) {
    order.waiting = false;
    if (!order.alongCurve) {
        order.route = std::move(route.points);
        order.whole = route.whole;
        order.ride = route.ride;
    } else if (route.whole && !route.ride) {
        order.route.insert(order.route.end(), route.points.begin(), route.points.end());
    }
}

} // namespace

void planRoutes(Game& game) {
    if (!game.seeksRoutes()) {
        return;
    }
    std::vector<Obstacle> barriers;
    for (const auto& [id, thing] : game.things) {
        if (thing.barred) {
            barriers.push_back(thing.shape);
        }
    }
    for (Pathfinder::Route& route : game.pathfinder().advance(barriers)) {
        if (Thing* walker = game.find(route.walker); walker && walker->order) {
            takeRoute(*walker->order, std::move(route));
        }
    }
}

Vec2 steer(Game& game, Thing& walker) {
    WalkOrder& order = *walker.order;
    const Thing* target = game.find(order.to);
    const Vec3 feet = walker.entity.position;
    if ((!target && !order.alongCurve) || order.stuckSteps > stepsToGiveUp) {
        finish(game, walker, Event::Blocked);
        return {};
    }
    const Vec3 goal = target ? target->entity.position : *order.planned;
    if (hasArrived(order, feet, goal)) {
        finish(game, walker, Event::Arrival);
        return {};
    }

    dropPassedPoints(order, feet);
    if (order.ride && order.route.empty()) {
        const std::optional<Vec2> wish = rideLift(game, walker);
        if (!wish) {
            finish(game, walker, Event::Blocked);
        }
        return wish.value_or(Vec2());
    }
    const bool goalMoved = order.planned && glm::distance(*order.planned, goal) > 0.5;
    if (order.route.empty() && !order.waiting && !order.whole && !goalMoved) {
        finish(game, walker, Event::Blocked);
        return {};
    }
    const bool needsRoute = order.route.empty() || (goalMoved && game.steps() >= order.replanAt);
    if (!order.planned || (needsRoute && !order.waiting)) {
        ask(game, walker, goal);
    }
    if (order.route.empty()) {
        return {};
    }

    const Vec2 way = glm::normalize(ground(order.route.back() - feet));
    const double turn = wrapDegrees(yawOf(atHeight(way, 0)) - walker.entity.yaw);
    walker.entity.yaw = wrapDegrees(walker.entity.yaw + std::clamp(turn, -turnSpeed * tick, turnSpeed * tick));
    noteProgress(order, glm::dot(walker.walker->lastMove(), way));
    if (!order.waiting && plansAgain(game, order)) {
        ask(game, walker, goal);
    }
    if (order.sidesteps > 0) {
        return glm::normalize(way + sideToStepTo(game, walker, way)) * order.speed;
    }
    return way * order.speed;
}

} // namespace corbel
