#include "scene/holds.h"

#include "world/objects/family.h"

namespace corbel {

const Holdable* findHoldable(const World& world, ObjectId id) {
    const Holdable* found = nullptr;
    world.visitObject(id, [&]<typename T>(const T& object) {
        if constexpr (std::derived_from<T, Holdable>) {
            found = &object;
        }
    });
    return found;
}

Holds holdsOf(const World& world) {
    const auto isHeld = [&](const Holdable* object) {
        return object && !object->socket.isEmpty() && findHoldable(world, object->parent);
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
    Kinds::forEach([&]<typename T>() {
        if constexpr (std::derived_from<T, Holdable>) {
            std::ranges::for_each(world.all<T>(), note);
        }
    });
    return holds;
}

} // namespace corbel
