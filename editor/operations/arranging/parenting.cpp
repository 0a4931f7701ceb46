#include "operations/arranging/parenting.h"

#include "document/kind_editing.h"
#include "game/scripting/entity_classes.h"
#include "operations/objects.h"
#include "prefabs/instance_members.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

/// Without a parent, it goes into `layer`.
void setParent(World& world, ObjectId id, ObjectId parent, ObjectId layer) {
    world.changeObject(id, [&]<typename T>(T& object) {
        if constexpr (std::derived_from<T, Holdable>) {
            if (object.parent != parent) {
                object.socket.clear();
                object.seat.clear();
            }
        }
        object.parent = parent;
        object.layer = parent == 0 ? layer : 0;
    });
}

/// The innermost object that all of them lie under, or 0.
ObjectId sharedParent(const World& world, const std::vector<ObjectId>& ids) {
    for (const ObjectId parent : ancestorsOf(world, ids[0])) {
        if (std::ranges::all_of(ids, [&](ObjectId id) { return liesUnder(world, id, parent); })) {
            return parent;
        }
    }
    return 0;
}

bool ridesOnMover(const World& world, ObjectId id) {
    return std::ranges::any_of(ancestorsOf(world, id), [&](ObjectId ancestor) {
        return anchorOf(world, ancestor) == Anchor::Point &&
               classesOf(world)->of(world, ancestor).body != BodyKind::Scenery;
    });
}

} // namespace

void startRiding(World& world, ObjectId id) {
    for (const ObjectId rider : withDescendants(world, {id})) {
        world.changeObject(rider, [&]<typename T>(T& object) {
            if (editingOf<T>().startRiding) {
                editingOf<T>().startRiding(object);
            }
        });
    }
}

Result<> reparent(World& world, const std::vector<ObjectId>& ids, ObjectId parent) {
    const bool isLayer = world.find<Layer>(parent) != nullptr;
    if (parent != 0 && !world.contains(parent)) {
        return fail(noSuchObject(parent));
    }
    if (parent != 0 && !isLayer && !canHaveChildren(world, parent)) {
        return fail(
            Text::tr("%1 cannot hold other objects. Put both into a group instead.").arg(titleOf(world, parent)));
    }
    World changed = world;
    for (const ObjectId id : outermostOf(world, ids)) {
        if (anchorOf(world, id) == Anchor::Nowhere) {
            return fail(
                Text::tr("%1 cannot go inside another object. Put both into a group instead.").arg(titleOf(world, id)));
        }
        setParent(changed, id, isLayer ? 0 : parent, isLayer ? parent : layerOf(world, id));
        if (instancesAround(changed, id) != instancesAround(world, id)) {
            keepOriginsAmong(changed, withDescendants(changed, {id}));
        }
        if (ridesOnMover(changed, id) && !ridesOnMover(world, id)) {
            startRiding(changed, id);
        }
    }
    CORBEL_TRY(checkFamilies(changed));
    removeEmptyParents(changed);
    world = changed;
    return {};
}

std::vector<ObjectId> dissolve(World& world, const std::vector<ObjectId>& parents) {
    std::vector<ObjectId> freed;
    for (const ObjectId id : parents) {
        if (world.find<Instance>(id)) {
            forgetOriginsIn(world, id);
        }
        const ObjectId parent = world.header(id)->parent;
        const ObjectId layer = layerOf(world, id);
        for (const ObjectId child : world.childrenOf(id)) {
            setParent(world, child, parent, layer);
            freed.push_back(child);
        }
    }
    world.remove(parents);
    std::erase_if(freed, [&](ObjectId id) { return !world.contains(id); });
    return outermostOf(world, freed);
}

Result<> wrap(World& world, const std::vector<ObjectId>& ids, ObjectId wrapper) {
    if (ids.empty()) {
        return {};
    }
    const std::vector<ObjectId> members = outermostOf(world, ids);
    setParent(world, wrapper, sharedParent(world, members), layerOf(world, members[0]));
    return reparent(world, members, wrapper);
}

ObjectId turnIntoGroup(World& world, ObjectId id) {
    if (world.childrenOf(id).empty()) {
        world.remove(id);
        return 0;
    }
    const Object old = *world.header(id);
    Group group;
    group.name = old.name;
    group.parent = old.parent;
    group.layer = old.layer;
    group.locked = old.locked;
    const ObjectId groupId = world.put(group);
    setParent(world, id, groupId, 0);
    dissolve(world, {id});
    return groupId;
}

} // namespace corbel
