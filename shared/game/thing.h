// An entity in a running game.
#pragma once

#include "game/motion/walker.h"
#include "game/scripting/entity_classes.h"
#include "geometry/path.h"

#include <bitset>

namespace corbel {

/// A move, straight or along a curve, whatever the level has in its way.
struct Slide {
    Vec3 to; ///< With a curve, how far it is shifted from that.
    double speed = 1;
    std::shared_ptr<const Path> path;
    double end = 0; ///< Metres along it.
    bool faces = false;
};

/// The part of a route that is by lift.
struct LiftRide {
    ObjectId lift = 0;
    Vec3 from; ///< The lift's feet at each stop.
    Vec3 to;
    bool comesWhenCalled = false; ///< Otherwise it goes to and fro by itself.
    int waitedSteps = 0;
};

/// A walk to another thing, which may be on the move.
struct WalkOrder {
    ObjectId to = 0;
    double speed = 1;
    double within = 0;
    std::optional<Vec3> planned;  ///< Where that thing was when the route was asked for.
    std::vector<Vec3> route;      ///< The next point comes last.
    bool whole = true;            ///< Whether the route goes all the way.
    bool waiting = false;         ///< For the pathfinder.
    long replanAt = 0;            ///< The first step at which it may ask again because the other has moved.
    int stuckSteps = 0;           ///< Goes up while it is held up, and down twice as fast while it is not.
    int sidesteps = 0;            ///< How many more steps it keeps to the right.
    std::optional<LiftRide> ride; ///< It follows at the end of the route.
    bool alongCurve = false;      ///< Then `to` is that, and the route is all there is.
};

struct Thing {
    Entity entity; ///< As it is now.
    const EntityClass* kind = nullptr;
    BodyKind body = BodyKind::None;
    Obstacle shape;
    Vec3 previousPosition;
    double previousYaw = 0;
    Playback playback; ///< Follows the entity's clip at the end of each step.
                       /// Those of that playback, as of the same moment. Either may be null.
    const Clip* clip = nullptr;
    std::shared_ptr<const Model> model;
    QString modelName;
    double pitch = 0; ///< Only a view from it shows this.
    double previousPitch = 0;
    double along = 0; ///< Metres along the curve that it last slid on.
    bool solid = false;
    bool barred = false; ///< Actors plan no way through it.
    bool removed = false;
    bool isLadder = false;
    double paced = 0; ///< Metres since its last footstep.
    double reach = 0; ///< It is touched from this far away.
    double spin = 0;  ///< Degrees a second.
    QString prompt;   ///< What using it would do.
    std::bitset<16> events;
    std::optional<Walker> walker;
    std::optional<Slide> slide;
    std::optional<WalkOrder> order;
    Vec2 push; ///< On a crate, for its next step.

    bool handles(Event event) const { return events[static_cast<int>(event)]; }
    /// As it is `share` of the way from the last step but one to the last.
    Entity between(double share) const;
};

/// From its size, or else its model's, or else its figure's.
Obstacle obstacleOf(const Entity& entity, const Models& models, const WorldSettings& settings);

/// As it starts a game. The classes must outlast it.
Thing thingOf(const Entity& entity, const Classes& classes, const Models& models, const WorldSettings& settings);
std::vector<Thing> thingsOf(const World& world, const Classes& classes, const Models& models);
/// What scripts know the player as. It has no id yet.
Entity playerEntity(const Vec3& feet);

} // namespace corbel
