#include "game/entity_passage.h"

#include "game/thing.h"

namespace corbel {

namespace {

double reachOf(const Mechanism& mechanism, const EntityClass& kind) {
    constexpr double shotReach = 40;
    if (mechanism.bars || mechanism.carries || mechanism.teleports) {
        return 0;
    }
    if (kind.handlers.contains(Event::Hit)) {
        return shotReach;
    }
    return kind.handlers.contains(Event::Use) ? useReach : 0;
}

} // namespace

Vec3 travelOf(const World& world, const EntityClass& kind, const Entity& lift) {
    for (const ObjectId id : lift.targets) {
        if (const Net* curve = findCurve(world, id)) {
            return evaluate(*curve, 1).position - evaluate(*curve, 0).position;
        }
    }
    const Value travel = kind.factOf(lift, Passage::Rises);
    return {0, travel.isNumber() ? travel.number() : 0, 0};
}

std::map<ObjectId, Mechanism> mechanismsOf(const World& world, const Models& models) {
    const std::shared_ptr<const Classes> classes = classesOf(world);
    std::map<ObjectId, Mechanism> all;
    for (const Entity& entity : world.all<Entity>()) {
        const EntityClass& kind = classes->of(entity);
        Mechanism& made = all[entity.id];
        made = {.id = entity.id,
                .targets = entity.targets,
                .isScripted = !entity.name.isEmpty() && world.script().contains(entity.name),
                .canBeWorked = !(kind.handlers.empty() && kind.passage.empty()) && !kind.isA(playerStartClass),
                .shape = obstacleOf(entity, models, world.settings()),
                .bars = kind.holds(entity, Passage::Bars),
                .needsKey = kind.textOf(entity, Passage::NeedsKey),
                .needsLink = kind.holds(entity, Passage::NeedsLink),
                .givesKey = kind.textOf(entity, Passage::GivesKey),
                .carries = kind.holds(entity, Passage::Carries),
                .movesRidden = kind.holds(entity, Passage::MovesRidden),
                .movesAlways = kind.holds(entity, Passage::MovesAlways),
                .teleports = kind.holds(entity, Passage::Teleports),
                .ends = kind.holds(entity, Passage::Ends),
                .climbs = kind.holds(entity, Passage::Climbs),
                .hurts = kind.holds(entity, Passage::Hurts),
                .takesWeight = kind.holds(entity, Passage::TakesWeight)};
        made.reach = reachOf(made, kind);
        if (made.carries) {
            made.travel = travelOf(world, kind, entity);
        }
    }
    return all;
}

} // namespace corbel
