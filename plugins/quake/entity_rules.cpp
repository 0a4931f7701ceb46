#include "quake/entity_rules.h"

#include "commands/script_text.h"
#include "game/scripting/entity_classes.h"

namespace corbel::quake {
namespace {

// Quake's spawn flags.
constexpr int startsOpen = 1;
constexpr int goldKey = 8;
constexpr int silverKey = 16;
constexpr int toggles = 32;
constexpr int secretStaysOpen = 1;
constexpr int secretGoesLeft = 2;
constexpr int secretGoesDown = 4;

// What the key `angle` says in place of a heading.
constexpr int angleUp = -1;
constexpr int angleDown = -2;

constexpr double usualLip = 8; // Units that stay in view.

Vec3 wayOf(const MapEntity& source) {
    const double angle = source.number("angle");
    if (angle == angleUp || angle == angleDown) {
        return {0, angle == angleUp ? 1 : -1, 0};
    }
    return heading(angle - 90);
}

/// A value of 0 stands for the usual one.
double numberOr(const MapEntity& source, const char* key, double usual) {
    return source.number(key) != 0 ? source.number(key) : usual;
}

void setSpeed(const Source& source, Entity& entity, double usual) {
    entity.attributes["speed"] = textOf(std::clamp(numberOr(source, "speed", usual) / unitsToAMetre, 0.05, 20.0));
}

void makeDoor(const Source& source, Translation& translation) {
    Entity& entity = translation.entity;
    const Vec3 way = wayOf(source);
    Vec3 travel = way * (glm::dot(glm::abs(way), entity.size) - numberOr(source, "lip", usualLip) / unitsToAMetre);
    if (source.hasFlag(startsOpen)) {
        translation.shift = storedPoint(travel);
        travel = -travel;
    }
    entity.attributes["shift"] = textOf(travel);
    entity.attributes["opens"] = source.number("health") > 0 ? "use" : "near";
    if (source.hasFlag(goldKey | silverKey)) {
        entity.attributes["key"] = source.hasFlag(goldKey) ? "gold" : "silver";
    } else if (source.has("targetname")) {
        entity.attributes["opens"] = "trigger";
    }
    const bool staysOpen = source.hasFlag(toggles | goldKey | silverKey);
    entity.attributes["wait"] = textOf(staysOpen ? 0 : std::clamp(numberOr(source, "wait", 3), 0.0, 3600.0));
    setSpeed(source, entity, 100);
    if (source.has("target") || source.has("killtarget")) {
        entity.attributes["signals"] = "1";
    }
}

/// Quake moves it aside and then along. Here it does both at once.
void makeSecretDoor(const Source& source, Translation& translation) {
    Entity& entity = translation.entity;
    const Vec3 along = heading(source.number("angle") - 90);
    Vec3 aside = glm::cross(along, Vec3(0, source.hasFlag(secretGoesLeft) ? -1 : 1, 0));
    if (source.hasFlag(secretGoesDown)) {
        aside = {0, -1, 0};
    }
    const auto step = [&](const Vec3& way, const char* key) {
        return way * numberOr(source, key, glm::dot(glm::abs(way), entity.size) * unitsToAMetre) / unitsToAMetre;
    };
    entity.attributes["shift"] = textOf(step(aside, "t_width") + step(along, "t_length"));
    entity.attributes["opens"] = source.has("targetname") ? "trigger" : "use";
    entity.attributes["wait"] = source.hasFlag(secretStaysOpen) ? "0" : "5";
    setSpeed(source, entity, 50);
}

/// One that something takes away. It drops out of sight at once, so that the walkability search knows of that too.
void makeVanishingWall(const Source& /*source*/, Translation& translation) {
    Entity& entity = translation.entity;
    entity.attributes.insert_or_assign("shift", textOf({0, -2 * entity.size.y, 0}));
    entity.attributes.insert_or_assign("opens", "trigger");
    entity.attributes.insert_or_assign("wait", "0");
    entity.attributes.insert_or_assign("speed", "20");
}

/// The map has it at the top.
void makeLift(const Source& source, Translation& translation) {
    Entity& entity = translation.entity;
    const double usualTravel = entity.size.y * unitsToAMetre - usualLip;
    const double travel =
        std::clamp(numberOr(source, "height", usualTravel) / unitsToAMetre, -heightLimit, heightLimit);
    translation.shift = storedPoint({0, -travel, 0});
    entity.attributes["travel"] = textOf(travel);
    entity.attributes["wait"] = "3";
    setSpeed(source, entity, 150);
}

void makeButton(const Source& source, Translation& translation) {
    translation.entity.attributes["once"] = source.number("wait") < 0 ? "1" : "0";
}

void makeTrigger(const Source& source, Translation& translation) {
    const bool repeats = source.className() == "trigger_multiple" && source.number("wait") >= 0;
    translation.entity.attributes["once"] = repeats ? "0" : "1";
}

void makeHazard(const Source& source, Translation& translation) {
    translation.entity.attributes["damage"] = textOf(std::clamp(numberOr(source, "dmg", 5), 0.0, 10000.0));
}

void makeStart(const Source& /*source*/, Translation& translation) {
    translation.shift.y = -originHeight / unitsToAMetre;
}

void makeKey(const Source& source, Translation& translation) {
    translation.entity.attributes["key"] = source.className() == "item_key1" ? "silver" : "gold";
}

void makeHealth(const Source& source, Translation& translation) {
    constexpr int rotten = 1;
    constexpr int mega = 2;
    if (source.hasFlag(rotten | mega)) {
        translation.entity.attributes["amount"] = source.hasFlag(rotten) ? "15" : "100";
    }
    translation.shift = {0.5, 0, -0.5}; // Its origin is at a corner.
}

struct Rule {
    const char* quake;
    const char* corbel;
    bool isBrushes;
    void (*adjust)(const Source&, Translation&) = nullptr;
};

/// Where several become one class, the first is what that becomes again.
constexpr std::array<Rule, 16> rules{{
    {"info_player_start", playerStartClass, false, makeStart},
    {"info_teleport_destination", "waypoint", false},
    {"item_key1", "key", false, makeKey},
    {"item_key2", "key", false, makeKey},
    {"item_health", "health", false, makeHealth},
    {"func_door", "door", true, makeDoor},
    {"func_door_secret", "door", true, makeSecretDoor},
    {"func_wall", "door", true, makeVanishingWall},
    {"func_plat", "lift", true, makeLift},
    {"func_button", "switch", true, makeButton},
    {"trigger_once", "trigger", true, makeTrigger},
    {"trigger_multiple", "trigger", true, makeTrigger},
    {"trigger_secret", "trigger", true, makeTrigger},
    {"trigger_teleport", "teleporter", true},
    {"trigger_hurt", "hazard", true, makeHazard},
    {"trigger_changelevel", "exit", true},
}};

const Rule* ruleFor(const QString& name, const char* Rule::*side) {
    const auto found = std::ranges::find_if(rules, [&](const Rule& rule) { return name == QLatin1String(rule.*side); });
    return found == rules.end() ? nullptr : &*found;
}

Vec3 travelOf(const Entity& door, const EntityClass& kind) {
    if (const Value shift = kind.valueOf(door, "shift"); shift.is<Vec3>() && shift.triple() != Vec3()) {
        return door.axes() * shift.triple();
    }
    const QString slides = toText(kind.valueOf(door, "slides"));
    const double sign = slides == "up" || slides == "right" ? 1 : -1;
    if (slides == "up" || slides == "down") {
        return {0, sign * door.size.y, 0};
    }
    return heading(door.yaw - (door.size.z > door.size.x ? 180 : 90)) * sign * std::max(door.size.x, door.size.z);
}

Vec3 restoreDoor(const Entity& entity, const EntityClass& kind, MapEntity& result) {
    const Vec3 shift = result.hasFlag(startsOpen) ? -travelOf(entity, kind) : Vec3();
    const Vec3 travel = result.hasFlag(startsOpen) ? shift : travelOf(entity, kind);
    if (longestAxisOf(travel) == 1) {
        result.keys["angle"] = QString::number(travel.y > 0 ? angleUp : angleDown);
    } else {
        result.keys["angle"] = textOf(snapped(std::fmod(yawOf(travel) + 450, 360)));
    }
    const Vec3 way = wayOf(result);
    const double lip = (glm::dot(glm::abs(way * entity.axes()), entity.size) - glm::dot(travel, way)) * unitsToAMetre;
    result.keys["lip"] = textOf(snapped(lip) == 0 ? 0.001 : snapped(lip));
    const double wait = kind.valueOf(entity, "wait").number();
    result.keys["wait"] = textOf(wait > 0 ? wait : -1);
    return shift;
}

} // namespace

bool translate(const Source& source, Translation& translation) {
    const Rule* rule = ruleFor(source.className(), &Rule::quake);
    // A teleporter with a name works only just after it is triggered, which maps use to bring in monsters.
    const bool waits = source.className() == "trigger_teleport" && source.has("targetname");
    if (!rule || waits || rule->isBrushes == source.shapes.empty()) {
        return false;
    }
    Entity& entity = translation.entity;
    entity.attributes[formerClassKey] = entity.className;
    entity.className = rule->corbel;
    if (source.number("health") > 0 && (entity.className == "switch" || entity.className == "trigger")) {
        entity.className = "target";
    }
    if (rule->adjust) {
        rule->adjust(source, translation);
    }
    return true;
}

Vec3 translateBack(const Entity& entity, const World& world, bool isBrushes, MapEntity& result) {
    result.keys = entity.attributes;
    const Rule* rule = ruleFor(entity.className, &Rule::corbel);
    if (!result.has(formerClassKey)) {
        result.keys["classname"] = rule && rule->isBrushes == isBrushes ? rule->quake : entity.className;
    }
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const EntityClass& kind = classes->of(entity);
    if (!rule || !ruleFor(result.className(), &Rule::quake)) {
        return {};
    }
    for (const Field& field : kind.properties) {
        if (field.name != "message" && field.name != "wait") {
            result.keys.erase(QString::fromStdString(field.name));
        }
    }
    if (const Value speed = kind.valueOf(entity, "speed"); speed.isNumber() && result.className() != "func_wall") {
        result.keys["speed"] = textOf(speed.number() * unitsToAMetre);
    }
    if (result.className() == "func_door" && kind.valueOf(entity, "wait").isNumber()) {
        return restoreDoor(entity, kind, result);
    }
    if (const Value travel = kind.valueOf(entity, "travel"); travel.isNumber()) {
        result.keys["height"] = textOf(std::abs(travel.number()) * unitsToAMetre);
        return {0, -std::max(travel.number(), 0.0), 0};
    }
    Translation again;
    if (!isBrushes && rule->adjust) {
        rule->adjust({result}, again);
    }
    return again.shift;
}

} // namespace corbel::quake
