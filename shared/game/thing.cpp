#include "game/thing.h"

namespace corbel {

namespace {

/// Before it is scaled. It stands on the origin.
Vec3 ownSizeOf(const Entity& entity, const Models& models, const WorldSettings& settings) {
    if (entity.size != Vec3()) {
        return entity.size;
    }
    const std::shared_ptr<const Model> model = entity.model.isEmpty() ? nullptr : models.find(entity.model);
    if (!model) {
        return Entity{.className = entity.className}.figure(settings).placement.stretch;
    }
    const Box& box = model->restBounds();
    return atHeight(2.0 * ground(glm::max(-box.min, box.max)), std::max(box.max.y, 0.01));
}

} // namespace

Obstacle obstacleOf(const Entity& entity, const Models& models, const WorldSettings& settings) {
    // Rounded, so that a quarter turn is exact.
    const Vec2 across = glm::round(ground(heading(entity.yaw - 90)) * 1e12) / 1e12;
    const Vec3 size = ownSizeOf(entity, models, settings) * entity.scale * glm::abs(entity.stretch);
    if (entity.pitch == 0 && entity.roll == 0) {
        return {.id = entity.id, .feet = entity.position, .size = size, .across = across};
    }
    // A tilted thing gets the upright box around it, which is centred on its feet as any other.
    const Vec3 low = size * Vec3(-0.5, 0, -0.5);
    const Box around = transformed({low, low + size}, Placement{.pitch = entity.pitch, .roll = entity.roll}.matrix());
    const Vec3 upright = atHeight(2.0 * ground(glm::max(-around.min, around.max)), std::max(around.max.y, 0.01));
    return {.id = entity.id, .feet = entity.position, .size = upright, .across = across};
}

Thing thingOf(const Entity& entity, const Classes& classes, const Models& models, const WorldSettings& settings) {
    const EntityClass& kind = classes.of(entity);
    return {.entity = entity,
            .kind = &kind,
            .body = kind.body,
            .shape = obstacleOf(entity, models, settings),
            .previousPosition = entity.position,
            .previousYaw = entity.yaw,
            .playback = {entity.clip},
            .solid = kind.body != BodyKind::None && kind.body != BodyKind::Scenery,
            .isLadder = kind.holds(entity, Passage::Climbs)};
}

std::vector<Thing> thingsOf(const World& world, const Classes& classes, const Models& models) {
    std::vector<Thing> things;
    for (const Entity& entity : world.all<Entity>()) {
        things.push_back(thingOf(entity, classes, models, world.settings()));
    }
    return things;
}

Entity playerEntity(const Vec3& feet) {
    Entity player{.className = "player", .hidden = true};
    player.name = "player";
    return player.at(feet);
}

Entity Thing::between(double share) const {
    const double turned = wrapDegrees(entity.yaw - previousYaw);
    return entity.at(glm::mix(previousPosition, entity.position, share), entity.yaw - turned * (1 - share));
}

} // namespace corbel
