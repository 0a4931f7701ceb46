// Every entity but the lights, with its brushes and its links.
#include "core/box_tree.h"
#include "game/scripting/entity_classes.h"
#include "quake/entity_rules.h"
#include "quake/level_classes.h"

#include <set>

namespace corbel::quake {
namespace {

void fillBox(Entity& entity, const Box& box) {
    entity.position = storedPoint(atHeight(ground(box.centre()), std::clamp(box.min.y, -heightLimit, heightLimit)));
    entity.size = glm::clamp(storedPoint(box.max - box.min), smallestScale, boxSizeLimit);
}

/// Doors that touch are leaves of one, unless they are told not to be. They share its name and its key.
void joinLeaves(Conversion& conversion) {
    constexpr int staysAlone = 4;
    constexpr int keyFlags = 8 | 16;
    std::vector<Source*> doors;
    std::vector<Box> boxes;
    for (Source& source : conversion.sources) {
        if (source.className() == "func_door" && !source.hasFlag(staysAlone) && !source.bounds.empty()) {
            doors.push_back(&source);
            boxes.push_back(source.bounds);
        }
    }
    const BoxTree tree(boxes);
    for (const Source* door : doors) {
        for (const int index : tree.overlapping(door->bounds.grown(1 / unitsToAMetre))) {
            Source& leaf = *doors[index];
            if (door->has("targetname") && !leaf.has("targetname")) {
                leaf.keys["targetname"] = door->text("targetname");
                conversion.byTargetName.emplace(door->text("targetname"), &leaf);
            }
            if (door->hasFlag(keyFlags)) {
                const int key = static_cast<int>(door->number("spawnflags")) & keyFlags;
                leaf.keys["spawnflags"] = QString::number(static_cast<int>(leaf.number("spawnflags")) | key);
            }
        }
    }
}

/// A map that is only for deathmatch starts where its first player does.
void chooseStart(Conversion& conversion) {
    for (const char* name : {"info_player_start", "info_player_deathmatch", "info_player_coop"}) {
        const auto found = std::ranges::find(conversion.sources, name, &Source::className);
        if (found != conversion.sources.end()) {
            found->keys["classname"] = "info_player_start";
            return;
        }
    }
    conversion.report.append(Text::tr("The map has no place for the player to start."));
}

Entity plainEntityOf(const Conversion& conversion, const Source& source) {
    Entity entity{.className = source.className(), .hidden = true, .attributes = source.keys};
    if (entity.className.isEmpty()) {
        entity.className = markerClass;
    }
    entity.name = source.text("targetname");
    std::erase_if(entity.attributes, [](const auto& entry) {
        return entry.first == "classname" || entry.first == "origin" || entry.first.startsWith("_tb_");
    });
    if (source.shapes.empty()) {
        entity.position = conversion.pointOf(source.triple("origin"));
        entity.yaw = wrapDegrees(snapped(source.number("angle", source.triple("angles").y) - 90));
    } else {
        fillBox(entity, source.bounds);
    }
    source.adopt(entity);
    return entity;
}

void addEntity(Conversion& conversion, Source& source) {
    Translation translation{plainEntityOf(conversion, source)};
    Entity& entity = translation.entity;
    if (translate(source, translation)) {
        const Entity look = classesOf(conversion.world)->of(entity).look;
        if (source.shapes.empty()) {
            entity.model = look.model;
            entity.hidden = look.hidden;
        }
        entity.position = storedPoint(entity.position + translation.shift);
        entity.position.y = std::clamp(entity.position.y, -heightLimit, heightLimit);
    } else if (entity.className != "trigger_relay" && entity.className != "trigger_counter") {
        conversion.tally.list(Text::tr("Entities of these classes keep their keys, and have no look or behaviour "
                                       "unless the level's script gives them one: %1"),
                              entity.className);
    }
    source.id = conversion.world.put(entity);
    if (!source.className().startsWith("trigger_")) {
        addSolids(conversion, source, source.id, translation.shift);
    } else if (source.shapes.size() > 1 || (!source.shapes.empty() && source.shapes[0].block.faces.size() != 6)) {
        conversion.tally.count(Text::tr("Triggers that are no boxes, and now fill the box around them: %1"));
    }
}

/// It keeps the map's own keys for when that is exported again.
void addWorldspawn(Conversion& conversion) {
    Entity entity{.className = "worldspawn", .hidden = true, .attributes = conversion.worldspawn.keys};
    entity.attributes.erase("classname");
    entity.attributes[offsetKey] = textOf(conversion.offset);
    if (const Object* start = playerStartOf(conversion.world)) {
        entity.position = start->position;
    }
    entity.locked = true;
    conversion.world.put(entity);
}

void link(Conversion& conversion, const Source& source) {
    const auto* known = conversion.world.find<Entity>(source.id);
    if (!known) {
        return;
    }
    Entity entity = *known;
    for (const Source* target : conversion.targetsOf(source)) {
        if (target->id != 0 && target->id != source.id) {
            entity.targets.push_back(target->id);
        }
    }
    for (const Source* victim : conversion.targetsOf(source, "killtarget")) {
        if (victim->className() == "func_wall" && victim->id != 0) {
            entity.targets.push_back(victim->id);
        } else {
            conversion.tally.list(Text::tr("Only a func_wall goes when it is a killtarget. These stay: %1"),
                                  victim->className());
        }
    }
    conversion.world.put(entity);
}

void noteIdleKeys(Conversion& conversion, const Source& source) {
    for (const char* key : {"_phong", "alpha", "_dirt"}) {
        if (source.has(key) && source.text(key) != "0") {
            conversion.tally.list(Text::tr("These keys have no effect here: %1"), key);
        }
    }
}

} // namespace

void addHazard(World& world, const Source& source, const Box& box, double damage) {
    Entity hazard{.className = "hazard", .hidden = true, .attributes = {{"damage", textOf(damage)}, {liquidKey, "1"}}};
    fillBox(hazard, box);
    source.adopt(hazard);
    world.put(hazard);
}

QStringList classNamesIn(const World& world) {
    QStringList names;
    std::ranges::transform(world.all<Entity>(), std::back_inserter(names), &Entity::className);
    names.removeDuplicates();
    return names;
}

void addEntities(Conversion& conversion) {
    joinLeaves(conversion);
    chooseStart(conversion);
    std::set<QString> killed;
    for (const Source& source : conversion.sources) {
        if (source.has("killtarget")) {
            killed.insert(source.text("killtarget"));
        }
    }
    for (Source& source : conversion.sources) {
        noteIdleKeys(conversion, source);
        const bool vanishes = source.className() == "func_wall" && killed.contains(source.text("targetname"));
        if (source.isPartOfWorld()) {
            addSolids(conversion, source, 0);
        } else if (isSceneryClass(source.className()) && !vanishes) {
            addSolids(conversion, source, addGroupFor(conversion.world, source));
        } else if (!source.isLight()) {
            addEntity(conversion, source);
        }
    }
    for (const Source& source : conversion.sources) {
        link(conversion, source);
    }
    addWorldspawn(conversion);
}

} // namespace corbel::quake
