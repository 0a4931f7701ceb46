// How the pilot takes each kind of way.
#include "game/autoplay/pilot.h"

namespace corbel {

namespace {

constexpr double offRoute = 1; ///< Metres of height.

/// Straight ahead, at that speed or as near to it as the player can.
Input goingAt(const WorldSettings& settings, double speed) {
    return {.run = true,
            .stick = {0, static_cast<int>(std::ceil(fullTilt * std::min(speed / settings.topSpeed(), 1.0)))}};
}

/// Until a body at that height and speed upward comes down to another. 0 if it never gets that high.
double secondsToLand(const WorldSettings& settings, double height, double rising, double landing) {
    const double squared = rising * rising + 2 * settings.gravity * (height - landing);
    return squared < 0 ? 0 : (rising + std::sqrt(squared)) / settings.gravity;
}

} // namespace

const Thing* Pilot::doorAhead() const {
    for (const auto& [id, thing] : game().things) {
        if (thing.solid && thing.kind->passage.contains(Passage::Bars) &&
            thing.shape.reaches(game().player().shape, 0.05)) {
            return &thing;
        }
    }
    return nullptr;
}

Pilot::Outcome Pilot::walkTo(const Vec3& target, bool crouches) {
    constexpr int patience = 2 * stepsPerSecond;
    constexpr int hesitation = stepsPerSecond / 4;
    const double closeEnough = std::max(0.08, game().world.settings().playerSpeed * tick);
    bool dives = false;
    double nearest = infinity;
    for (int stuck = 0, steps = 0; stuck < patience && steps < 60 * stepsPerSecond; ++stuck, ++steps) {
        const Vec3 way = target - feet();
        const double distance = glm::length(ground(way));
        const bool swims = body().posture() == Posture::Swimming;
        if (distance < closeEnough && (swims || body().grounded())) {
            return swims || std::abs(way.y) < offRoute ? Outcome::Done : Outcome::Failed;
        }
        const bool isFalling = !swims && !body().grounded() && body().velocity().y < -1;
        if (distance < nearest - 0.01 || isFalling || (swims && body().velocity().y < -0.1)) {
            stuck = 0;
        }
        nearest = std::min(nearest, distance);
        const Thing* door = stuck >= hesitation ? doorAhead() : nullptr;
        shutDoor_ = door ? door->entity.id : 0;
        if (door && door->slide) {
            stuck = hesitation - 1;
        } else if (door && stuck == hesitation) {
            use(*door);
        }
        fight();
        const bool descends = body().posture() == Posture::Climbing && way.y < 0;
        look(distance < closeEnough ? game().camera().yaw : yawOf(way), descends ? -60 : 0);
        dives = swims && way.y < 0 && (dives || stuck > hesitation / 2);
        const bool hops = stuck == patience / 2 && !door; // Over a crate, say.
        if (!step({.forward = distance >= closeEnough || descends, .jump = hops, .crouch = crouches || dives})) {
            return Outcome::Displaced;
        }
    }
    return Outcome::Failed;
}

Pilot::Outcome Pilot::jump(const RouteLeg& leg) {
    const WorldSettings& settings = game().world.settings();
    const Vec2 direction = glm::normalize(ground(leg.to.feet - leg.from.feet) + 1e-9);
    const Vec2 aim = ground(leg.to.feet) + direction * (settings.playerWidth / 2);
    // Each centimetre of the run-up counts, so it creeps up to the very spot.
    for (int steps = 0; steps < stepsPerSecond / 4 && glm::dot(ground(leg.from.feet - feet()), direction) > 0.01;
         ++steps) {
        look(yawOf(atHeight(direction, 0)), 0);
        step(goingAt(settings, 1));
    }
    for (int steps = 0; steps < 10 * stepsPerSecond; ++steps) {
        if (steps > 0 && (body().grounded() || body().posture() != Posture::OnFoot)) {
            break;
        }
        const Vec2 way = aim - ground(feet());
        const double rising = steps == 0 ? jumpSpeedOf(settings) : body().velocity().y;
        const double seconds = secondsToLand(settings, feet().y, rising, leg.to.feet.y);
        look(yawOf(atHeight(way, 0)), 0);
        Input input = goingAt(settings, glm::length(way) / std::max(0.8 * seconds, 0.05));
        input.jump = steps == 0;
        if (!step(input)) {
            return Outcome::Displaced;
        }
    }
    return feet().y > leg.to.feet.y - settings.playerStep ? Outcome::Done : Outcome::Failed;
}

Pilot::Outcome Pilot::rise(const RouteLeg& leg) {
    double highest = feet().y;
    const double yaw = yawOf(leg.to.feet - leg.from.feet);
    for (int stuck = 0; stuck < 2 * stepsPerSecond; ++stuck) {
        const Vec3 way = leg.to.feet - feet();
        const bool isUp = way.y < game().world.settings().playerStep / 2;
        if (isUp) {
            return walkTo(leg.to.feet, false);
        }
        if (feet().y > highest + 0.01) {
            highest = feet().y;
            stuck = 0;
        }
        const bool swims = body().posture() == Posture::Swimming;
        const bool reachesUp = leg.move == Move::Climb && body().grounded() && !game().state.medium.ladder && stuck > 0;
        look(yaw, leg.move == Move::Climb ? 45 : 0);
        if (!step({.forward = true, .jump = swims || reachesUp})) {
            return Outcome::Displaced;
        }
    }
    return Outcome::Failed;
}

bool Pilot::awaitLift(ObjectId lift, const Vec3& top) {
    constexpr double patience = 30; // Seconds at rest.
    for (int idle = 0; idle < patience * 4 && !isOver();) {
        const Thing* platform = session_.game().find(lift);
        if (!platform) {
            return false;
        }
        const bool isUnder = platform->shape.sideNearest(ground(top)).second < game().world.settings().playerWidth;
        if (isUnder && std::abs(platform->shape.top() - top.y) < 0.1) {
            return true;
        }
        if (platform->slide) {
            step({});
            continue;
        }
        for (const auto& [id, other] : progress_.mechanisms()) {
            const bool isAtHand = other.reach == useReach && other.shape.reaches(game().player().shape, useReach);
            if (idle == 4 && isAtHand && std::ranges::count(other.targets, lift) > 0) {
                work(other);
            }
        }
        ++idle;
        wait(0.25);
    }
    return false;
}

Pilot::Outcome Pilot::ride(const RouteLeg& leg) {
    const Thing* lift = session_.game().find(leg.from.on);
    if (!lift || !awaitLift(leg.from.on, leg.from.feet)) {
        return Outcome::Failed;
    }
    for (int steps = 0; steps < 2 * stepsPerSecond; ++steps) { // It may set off meanwhile.
        lift = session_.game().find(leg.from.on);
        if (!lift || glm::length(ground(lift->entity.position - feet())) < 0.1) {
            break;
        }
        look(yawOf(lift->entity.position - feet()), 0);
        step({.forward = true});
    }
    const bool hasArrived = awaitLift(leg.from.on, leg.to.feet) && std::abs(feet().y - leg.to.feet.y) < offRoute;
    return hasArrived ? Outcome::Displaced : Outcome::Failed;
}

bool Pilot::push(ObjectId crate, const CratePush& push) {
    const auto find = [&] { return session_.game().find(crate); };
    if (!find() || walkTo(atHeight(spotBehind(game(), *find(), ground(find()->shape.feet), push.direction), feet().y),
                          false) != Outcome::Done) {
        return false;
    }
    double nearest = infinity;
    for (int stuck = 0; stuck < stepsPerSecond && find(); ++stuck) {
        const double left = glm::dot(push.to - ground(find()->shape.feet), push.direction);
        if (left <= 0) {
            return true;
        }
        if (left < nearest) {
            nearest = left;
            stuck = 0;
        }
        look(yawOf(atHeight(push.direction, 0)), 0);
        if (!step({.forward = true})) {
            return false;
        }
    }
    return false;
}

Pilot::Outcome Pilot::take(const RouteLeg& leg) {
    shutDoor_ = 0;
    switch (leg.move) {
    case Move::Jump:
        return jump(leg);
    case Move::Climb:
    case Move::Swim:
        return rise(leg);
    case Move::Ride:
        return ride(leg);
    case Move::Teleport:
        for (const Transfer& transfer : progress_.transfersFrom(leg.from)) {
            if (walkTo(transfer.by->shape.feet, false) == Outcome::Displaced) {
                return Outcome::Displaced;
            }
        }
        return Outcome::Failed;
    default:
        if (leg.to.on != 0 && leg.from.on != leg.to.on && !awaitLift(leg.to.on, leg.to.feet)) {
            return Outcome::Failed;
        }
        return walkTo(leg.to.feet, leg.move == Move::Crouch);
    }
}

} // namespace corbel
