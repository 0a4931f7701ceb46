#include "game/motion/riders.h"

#include "game/game.h"
#include "world/objects/family.h"

namespace corbel {

namespace {

void carryThing(Game& game, Thing& thing, const glm::dmat4& motion, double turn) {
    const auto moved = [&](const Vec3& point) { return Vec3(motion * glm::dvec4(point, 1)); };
    const Vec3 shift = moved(thing.entity.position) - thing.entity.position;
    game.loosen(thing);
    thing.entity.position += shift;
    thing.entity.yaw = wrapDegrees(thing.entity.yaw + turn);
    thing.shape = obstacleOf(thing.entity, game.models, game.world.settings());
    if (thing.slide) {
        thing.slide->to = thing.slide->path ? thing.slide->to + shift : moved(thing.slide->to);
    }
}

} // namespace

Riders::Riders(const World& world, const Holds& holds) {
    world.forEachObject([&](const Object& object) {
        if (holds.contains(object.id)) {
            return;
        }
        for (const ObjectId ancestor : ancestorsOf(world, object.id)) {
            if (anchorOf(world, ancestor) == Anchor::Point) {
                const Object& carrier = *world.header(ancestor);
                rides_[object.id] = {ancestor, carrier.position, carrier.yaw};
                order_.push_back(object.id);
                break;
            }
        }
    });
    std::ranges::stable_sort(order_, {}, [&](ObjectId id) { return ancestorsOf(world, id).size(); });
}

void Riders::takeOver(const Riders& before, const std::function<bool(ObjectId)>& isUnedited) {
    for (auto& [id, ride] : rides_) {
        const auto old = before.rides_.find(id);
        if (old != before.rides_.end() && old->second.carrier == ride.carrier && isUnedited(id)) {
            ride = old->second;
        }
    }
}

bool Riders::ridesOn(ObjectId rider, ObjectId carrier) const {
    for (auto ride = rides_.find(rider); ride != rides_.end(); ride = rides_.find(ride->second.carrier)) {
        if (ride->second.carrier == carrier) {
            return true;
        }
    }
    return false;
}

Vec3 Riders::carried(ObjectId rider, const Vec3& point) const {
    const auto ride = rides_.find(rider);
    return ride == rides_.end() ? point : Vec3(ride->second.sinceStart * glm::dvec4(point, 1));
}

void Riders::loosen(Game& game) const {
    for (const auto& [id, hold] : game.holds) {
        if (Thing* held = game.find(id)) {
            game.loosen(*held);
            held->solid = false; // Or it would be in its carrier's way.
        }
    }
    for (const ObjectId id : order_) {
        Thing* rider = game.find(id);
        const Thing* carrier = game.find(rides_.at(id).carrier); // A wall is none.
        if (rider && carrier && carrier->body != BodyKind::Scenery) {
            game.loosen(*rider);
        }
    }
}

void Riders::follow(Game& game) {
    for (const ObjectId id : order_) {
        Ride& ride = rides_.at(id);
        const Thing* carrier = game.find(ride.carrier);
        if (!carrier || (carrier->entity.position == ride.carrierPosition && carrier->entity.yaw == ride.carrierYaw)) {
            continue;
        }
        const double turn = carrier->entity.yaw - ride.carrierYaw;
        const glm::dmat4 motion = Motion::by(carrier->entity.position).matrix *
                                  glm::dmat4(rotationAbout({0, 1, 0}, turn)) * Motion::by(-ride.carrierPosition).matrix;
        ride.carrierPosition = carrier->entity.position;
        ride.carrierYaw = carrier->entity.yaw;
        ride.sinceStart = motion * ride.sinceStart;
        if (Thing* thing = game.find(id); thing && !thing->walker) {
            carryThing(game, *thing, motion, turn);
        } else if (Object* light = game.lights.find(id)) {
            light->position = motion * glm::dvec4(light->position, 1);
            light->yaw = wrapDegrees(light->yaw + turn);
        }
    }
}

} // namespace corbel
