// How a running game takes an edit of its level, and keeps its state.
#include "game/game.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

/// Whether the game can go on with the thing as it stands.
bool hasSameBody(const Entity& before, const Entity& after) {
    return static_cast<const Placement&>(before) == after && before.className == after.className &&
           before.size == after.size && before.model == after.model && before.parent == after.parent;
}

void takeEditedProperties(GameScript& script, Thing& thing, const Entity& before, const Entity& after) {
    for (const Property<Entity>& property : Entity::properties()) {
        if (property.field.name != "attributes" && property.get(before) != property.get(after)) {
            property.set(thing.entity, property.get(after));
        }
    }
    for (const Field& field : thing.kind->properties) {
        const QString name = QString::fromStdString(field.name);
        if (const Value value = thing.kind->valueOf(after, name); value != thing.kind->valueOf(before, name)) {
            script.variable(thing, name, value);
        }
    }
}

bool isUnedited(const World& before, const World& after, ObjectId id) {
    bool isSame = false;
    after.visitObject(id, [&]<typename T>(const T& object) {
        const T* old = before.find<T>(id);
        isSame = old && *old == object;
    });
    return isSame;
}

} // namespace

std::set<ObjectId> Game::takeEditedEntities(const World& before) {
    std::set<ObjectId> renewed;
    for (const Entity& old : before.all<Entity>()) {
        const auto* entity = world.find<Entity>(old.id);
        Thing* thing = find(old.id);
        const bool goesOn = entity && hasSameBody(old, *entity);
        if (goesOn && thing && old != *entity) {
            takeEditedProperties(script, *thing, old, *entity);
        } else if (!goesOn) {
            things.erase(old.id);
            std::erase_if(timers_, [&](const auto& timer) { return timer.first.first == old.id; });
            std::erase_if(touches, [&](const auto& touch) { return touch.first == old.id; });
        }
    }
    for (const Entity& entity : world.all<Entity>()) {
        if (const auto* old = before.find<Entity>(entity.id); !old || !hasSameBody(*old, entity)) {
            renewed.insert(entity.id);
        }
    }
    return renewed;
}

void Game::moveBodiesIntoEdit() {
    for (auto& [id, thing] : things) {
        if (thing.order && !thing.order->alongCurve) {
            thing.order = WalkOrder{thing.order->to, thing.order->speed, thing.order->within};
        }
        if (!thing.walker) {
            continue;
        }
        if (!thing.walker->moveInto(world, props_, buildOf(thing, world.settings()))) { // It has been walled in.
            const Camera look = thing.walker->camera();
            if (const Result<Walker> freed = Walker::spawn(world, look, props_);
                freed && thing.body == BodyKind::Walker) {
                thing.walker = *freed;
            }
        }
        thing.entity.position = thing.walker->feet();
    }
}

void Game::takeEdit(const World& edited, const Models& assets) {
    const World before = world;
    level = withoutOmitted(edited);
    masonry.update(level);
    world = masonry.world();
    models = assets;
    holds = holdsOf(world);
    props_ = Props(masonry, models);
    pathfinder_.reset();
    lights.takeEdit(before, world);
    sounds.takeEdit(before, world);

    const std::shared_ptr<const Classes> former = std::exchange(classes, classesOf(world));
    const std::set<ObjectId> renewed = takeEditedEntities(before);
    if (former != classes) {
        formerClasses_.push_back(former);
        script.takeEdit(*former);
    }
    for (auto& [id, thing] : things) {
        const EntityClass& formerKind = *std::exchange(thing.kind, &classes->of(thing.entity));
        script.readopt(thing, formerKind);
        thing.modelName.clear(); // Its model may have been edited too.
        thing.clip = nullptr;
        if (thing.body != BodyKind::Scenery && thing.kind->body == BodyKind::Scenery && props_.has(id)) {
            props_ = props_.without(id); // The game has moved it.
        }
    }
    for (const Entity& entity : world.all<Entity>()) {
        if (renewed.contains(entity.id)) {
            add(thingOf(entity, *classes, models, world.settings()));
        } else if (!find(entity.id) && classes->of(entity).body == BodyKind::Scenery && props_.has(entity.id)) {
            props_ = props_.without(entity.id); // The game has removed it.
        }
    }
    const Riders formerRiders = std::exchange(riders, Riders(world, holds));
    riders.takeOver(formerRiders,
                    [&](ObjectId id) { return find(id) ? !renewed.contains(id) : isUnedited(before, world, id); });
    riders.loosen(*this);
    moveBodiesIntoEdit();
    chooseCharacter();
    settle();
}

} // namespace corbel
