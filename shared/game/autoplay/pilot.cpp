// The pilot's senses, and what it does to things. pilot_moves.cpp has how it gets about.
#include "game/autoplay/pilot.h"

#include "game/orbit_camera.h"

namespace corbel {

bool Pilot::isOver() const {
    return session_.finished() || session_.fault() || session_.time() > replaySecondsLimit - 1;
}

void Pilot::look(double yaw, double pitch) {
    const Camera view = game().camera();
    const Vec2 turn(wrapDegrees(yaw - view.yaw), pitch - view.pitch);
    if (glm::length(turn) > 0.1) {
        session_.turn(turn);
    }
}

void Pilot::lookAt(const Vec3& point) {
    for (int round = 0; round < 3; ++round) { // The pivot moves as the view turns.
        const Vec3 way = point - (game().isSeenFromBehind() ? pivotOf(game(), game().camera()) : game().camera()).eye;
        look(yawOf(way), pitchOf(way));
    }
}

bool Pilot::step(const Input& input) {
    constexpr double longestStep = 1;
    const Vec3 before = feet();
    session_.step(input);
    const bool hasDied = game().state.dead();
    while (!isOver() && (game().state.dead() || game().state.viewFrom != 0)) {
        session_.step({.use = !game().state.dead()}); // That skips a camera's flight.
    }
    return !isOver() && !hasDied && glm::distance(feet(), before) < longestStep;
}

void Pilot::wait(double seconds) {
    for (const double end = session_.time() + seconds; session_.time() < end && !isOver();) {
        step({});
        fight();
    }
}

void Pilot::settle() {
    for (int steps = 0; steps < 30 * stepsPerSecond && !isOver(); ++steps) {
        if (body().grounded() || body().posture() == Posture::Swimming) {
            return;
        }
        step({.back = body().posture() == Posture::Climbing});
    }
}

bool Pilot::shoot(ObjectId id, int mostShots, const std::function<bool(const Thing&)>& isDone) {
    for (int shots = 0; shots < mostShots;) {
        const auto target = game().things.find(id);
        if (target == game().things.end() || isDone(target->second)) {
            return true;
        }
        lookAt(target->second.shape.middle());
        if (!step({.fire = true})) {
            return false;
        }
        shots += game().state.firedAt == game().steps() ? 1 : 0;
    }
    const auto target = game().things.find(id);
    return target == game().things.end() || isDone(target->second);
}

bool Pilot::fight() {
    constexpr double range = 15;
    constexpr int mostShots = 40;
    if (!game().world.settings().playerWeapon || !body().grounded()) {
        return false;
    }
    for (const auto& [id, thing] : game().things) {
        const bool chases = thing.order && thing.order->to == game().playerId;
        if (!chases || spared_.contains(id) || glm::distance(thing.entity.position, feet()) > range ||
            !inSight(game(), game().player(), thing)) {
            continue;
        }
        const ObjectId foe = id;
        const auto isDone = [this](const Thing& target) {
            return !target.solid || !inSight(game(), game().player(), target);
        };
        if (!shoot(foe, mostShots, isDone) && !game().state.dead()) {
            spared_.insert(foe);
        }
        return true;
    }
    return false;
}

void Pilot::use(const Thing& thing) {
    // Of something tall, what is before the eye is nearest.
    const double height = std::clamp(game().camera().eye.y, thing.shape.feet.y + 0.01,
                                     std::max(thing.shape.top(), thing.shape.feet.y + 0.02));
    const Vec3 way =
        atHeight(ground(thing.shape.feet), glm::mix(height, thing.shape.middle().y, 0.5)) - game().camera().eye;
    const ObjectId id = thing.entity.id;
    look(yawOf(way), pitchOf(way));
    step({});
    step({.use = game().state.aimed == id});
}

bool Pilot::work(const Mechanism& mechanism) {
    constexpr int mostShots = 40;
    const auto find = [&]() -> const Thing* { return session_.game().find(mechanism.id); };
    const auto isNear = [&](double margin) { return !find() || find()->shape.reaches(game().player().shape, margin); };
    if (!find()) {
        return true;
    }
    if (mechanism.reach > useReach) {
        const long before = game().steps();
        return shoot(mechanism.id, find()->walker ? mostShots : 2, [&](const Thing& target) {
            return target.walker ? !target.solid : game().state.scoredAt > before;
        });
    }
    if (mechanism.reach > 0) {
        use(*find());
        if (find() && game().state.used != mechanism.id) {
            walkTo(glm::mix(feet(), mechanism.shape.feet, 0.5), false);
            use(find() ? *find() : game().player());
        }
        return !find() || game().state.used == mechanism.id;
    }
    for (int steps = 0; steps < 5 * stepsPerSecond && !isNear(-0.01) && !isOver(); ++steps) {
        const Vec3 way = find()->shape.middle() - feet();
        look(yawOf(way), 0);
        step({.forward = true, .crouch = body().posture() == Posture::Swimming && way.y < 0});
        if (find() && find()->solid && isNear(0.02)) {
            break;
        }
    }
    return isNear(0.02);
}

} // namespace corbel
