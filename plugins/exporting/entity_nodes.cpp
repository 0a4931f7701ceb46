#include "exporting/tree_draft.h"
#include "formats/property_json.h"
#include "game/thing.h"

namespace corbel::exporting {
namespace {

Physics physicsOf(const Entity& entity, const EntityClass& kind, bool hasChildren) {
    switch (kind.body) {
    case BodyKind::Mover:
        return Physics::Mover;
    case BodyKind::Walker:
        return Physics::Walker;
    case BodyKind::Crate:
        return Physics::Crate;
    case BodyKind::None: {
        const bool senses = kind.handlers.contains(Event::Touch) || kind.handlers.contains(Event::Hit);
        return senses || (entity.size != Vec3() && !hasChildren) ? Physics::Area : Physics::None;
    }
    case BodyKind::Scenery:
        break;
    }
    return Physics::None;
}

} // namespace

void describeEntity(TreeDraft& draft, Node& node) {
    const auto* entity = draft.world.find<Entity>(node.id);
    if (!entity) {
        return;
    }
    const EntityClass& kind = draft.classes->of(*entity);
    node.name = entity->name.isEmpty() ? entity->className : entity->name;
    node.className = entity->className;
    node.links = entity->targets;

    node.properties = {};
    for (const auto& [key, text] : entity->attributes) {
        node.properties[key] = text;
    }
    for (const Field& field : kind.properties) {
        const QString name = QString::fromStdString(field.name);
        node.classProperties[name] = toJson(kind.valueOf(*entity, name));
        node.properties[name] = node.classProperties[name];
    }
    for (const char* name : {"class", "model", "clip", "size", "hidden", "targets"}) {
        const Property<Entity>& property = propertyNamed<Entity>(name);
        if (property.get(*entity) != property.get({.className = {}})) {
            node.properties[name] = toJson(property.get(*entity));
        }
    }

    node.physics = physicsOf(*entity, kind, !draft.world.childrenOf(node.id).empty());
    Entity upright = *entity;
    upright.pitch = 0;
    upright.roll = 0;
    const Vec3 size = obstacleOf(upright, draft.scene.models(), draft.world.settings()).size;
    node.box = {size * Vec3(-0.5, 0, -0.5), size * Vec3(0.5, 1, 0.5)};
}

} // namespace corbel::exporting
