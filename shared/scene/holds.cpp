#include "scene/holds.h"

#include "world/objects/family.h"

namespace corbel {

const Holdable* findHoldable(const World& world, ObjectId id) {
    if (const auto* entity = world.find<Entity>(id)) {
        return entity;
    }
    return world.find<Light>(id);
}

Holds holdsOf(const World& world) {
    const auto isHeld = [&](const Holdable* object) {
        return object && !object->socket.isEmpty() && world.find<Entity>(object->parent);
    };
    Holds holds;
    const auto note = [&](const Holdable& object) {
        const Object* step = &object;
        for (int depth = 0; step && step->parent != 0 && depth < nestingLimit; ++depth) {
            if (const Holdable* held = findHoldable(world, step->id); isHeld(held)) {
                const glm::dmat4 within =
                    held == &object ? glm::dmat4(1) : glm::inverse(held->matrix()) * object.matrix();
                holds[object.id] = {held->parent, held->socket, held->seatMatrix() * within};
                return;
            }
            step = world.header(step->parent);
        }
    };
    std::ranges::for_each(world.all<Entity>(), note);
    std::ranges::for_each(world.all<Light>(), note);
    return holds;
}

} // namespace corbel
