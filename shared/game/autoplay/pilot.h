// The simulated player's hands. It has only what a person has, the keys and the mouse, so all that it does is a replay.
#pragma once

#include "game/autoplay/crate_plan.h"
#include "game/autoplay/route_search.h"
#include "game/session.h"

namespace corbel {

class Pilot {
public:
    enum class Outcome {
        Done,
        Failed,
        Displaced, ///< The player is now somewhere else, and the rest of the route means nothing.
    };

    Pilot(Session& session, const Progress& progress) : session_(session), progress_(progress) {}

    Outcome take(const RouteLeg& leg);
    /// Touches, uses or shoots it, from where the player stands. False if that did not come about.
    bool work(const Mechanism& mechanism);
    /// From close to the spot behind it. False if it did not get there.
    bool push(ObjectId crate, const CratePush& push);
    /// Until the player stands or swims.
    void settle();
    void wait(double seconds);
    /// The game is finished, has been stopped, or has gone on for as long as a replay can.
    bool isOver() const;
    /// The door that the last leg failed at, or 0.
    ObjectId shutDoor() const { return shutDoor_; }

private:
    const Game& game() const { return session_.game(); }
    const Walker& body() const { return *game().player().walker; }
    Vec3 feet() const { return game().player().entity.position; }
    void look(double yaw, double pitch);
    void lookAt(const Vec3& point);
    /// Takes a step, and sits out whatever that sets off. False if the player has been displaced or the game is over.
    bool step(const Input& input);
    /// Whether it has fought.
    bool fight();
    bool shoot(ObjectId id, int mostShots, const std::function<bool(const Thing&)>& isDone);
    void use(const Thing& thing);
    const Thing* doorAhead() const;

    Outcome walkTo(const Vec3& target, bool crouches);
    Outcome jump(const RouteLeg& leg);
    Outcome rise(const RouteLeg& leg);
    Outcome ride(const RouteLeg& leg);
    /// Calls it if need be, until it rests under that point.
    bool awaitLift(ObjectId lift, const Vec3& top);

    Session& session_;
    const Progress& progress_;
    ObjectId shutDoor_ = 0;
    std::set<ObjectId> spared_; ///< Those that shooting has not stopped.
};

} // namespace corbel
