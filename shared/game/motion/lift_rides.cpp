// How a walker takes a lift: it calls it, steps into its middle, sends it off and plans anew at the other stop.
#include "game/game.h"

namespace corbel {

std::optional<Vec2> rideLift(Game& game, Thing& walker) {
    constexpr int patience = 60 * stepsPerSecond;
    constexpr double closeEnough = 0.1;
    WalkOrder& order = *walker.order;
    LiftRide& ride = *order.ride;
    const Thing* lift = game.find(ride.lift);
    if (!lift || (!lift->slide && ++ride.waitedSteps > patience)) {
        return std::nullopt;
    }
    const auto isAt = [&](const Vec3& stop) { return glm::distance(lift->entity.position, stop) < closeEnough; };
    const bool isAboard = walker.walker->standsOn() == ride.lift;
    if (isAboard && isAt(ride.to)) {
        order = {order.to, order.speed, order.within};
        return Vec2();
    }
    const Vec2 toMiddle = ground(lift->entity.position - walker.entity.position);
    const bool isInside =
        isAboard && lift->shape.sideNearest(ground(walker.entity.position)).second < -walker.shape.size.x / 2;
    const bool boards = isAboard || (isAt(ride.from) && !lift->slide);
    if (boards && !isInside && glm::length(toMiddle) > closeEnough) {
        walker.entity.yaw = yawOf(atHeight(toMiddle, 0));
        return glm::normalize(toMiddle) * order.speed;
    }
    if (ride.comesWhenCalled && !lift->slide && ride.waitedSteps % (stepsPerSecond / 4) == 0) {
        game.script.send(*lift, Event::Trigger, walker.entity.id);
    }
    return Vec2();
}

} // namespace corbel
