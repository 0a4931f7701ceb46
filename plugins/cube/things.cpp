// Lights, starts, models, ladders and clips.
#include "core/text.h"
#include "cube/conversion.h"
#include "game/motion/walker.h"
#include "world/spans.h"

#include <numbers>

namespace corbel::cube {
namespace {

class Placer {
public:
    Placer(const Map& map, const Config& config, World& world) : map_(map), config_(config), world_(world) {}

    void light(const MapThing& thing) {
        const auto& values = thing.values;
        const double red = values[1] == 0 ? 255 : values[1];
        const Vec3 levels = (values[2] == 0 && values[3] == 0 ? Vec3(red) : Vec3(red, values[2], values[3])) / 255.0;
        const double level = std::max({levels.x, levels.y, levels.z});
        const double reach = std::clamp(values[0], 0, 32) * unit;
        // The game ignores a light's height, and its mappers often did too.
        const Vec3 stored = atHeight(thing.at.point() * unit, thing.z * unit);
        const std::optional<Gap> gap = gapAround(world_, stored);
        movedLights += gap ? 0 : 1;
        // Cube's light falls in a straight line to nothing at its reach. This one gives the same at 0.4 of that.
        const double power = 4 * std::pow(std::numbers::pi * 0.4 * reach, 2) * 0.6 * level;
        world_.put(
            Light({.position = openPointNear(world_, stored, std::min(1.5, 0.3 + reach / 6), 48).value_or(stored),
                   .colour = snapped(levels / level),
                   .power = snapped(power, 0.1),
                   .range = snapped(std::max(reach * 1.25, 0.1)),
                   .size = 0.2}));
    }

    void start(const MapThing& thing) {
        Entity entity = Entity{.className = playerStartClass}.at(onFloor(thing), yawOf(thing));
        if (const Result<Walker> walker = Walker::spawn(world_, entity.position, 0)) {
            movedStarts += glm::distance(ground(walker->feet()), ground(entity.position)) > 0.01 ? 1 : 0;
            entity.position = snapped(walker->feet());
        }
        world_.put(entity);
    }

    /// A box if the model was solid, and else a marker that only the editor shows.
    void model(const MapThing& thing) {
        const int index = thing.values[1];
        const ModelSlot slot = index < std::ssize(config_.models) ? config_.models[index] : ModelSlot();
        Entity entity =
            Entity{.hidden = true}.at(raised(thing, map_.fine(thing.values[2], 5) + slot.lift), yawOf(thing));
        entity.name = slot.name.isEmpty() ? Text::tr("Model %1").arg(index) : slot.name;
        entity.attributes = {{"mapmodel", slot.name},
                             {"mapmodel-yaw", QString::number(entity.yaw)},
                             {"mapmodel-pitch", QString::number(map_.fine(thing.values[4], 10))},
                             {"mapmodel-roll", QString::number(thing.values[5])}};
        if (slot.radius > 0 && slot.height > 0) {
            entity.className = propClass;
            entity.size = snapped(Vec3(2 * slot.radius, slot.height, 2 * slot.radius) * unit);
            entity.material = "wood/planks";
            entity.yaw = 0; // Cube never turns the box.
            entity.hidden = false;
            entity.isStatic = true;
        }
        put(entity);
    }

    void clip(const MapThing& thing) {
        const auto& values = thing.values;
        const Vec3 size(2 * map_.fine(values[1], 5), map_.fine(values[3], 5), 2 * map_.fine(values[2], 5));
        tiltedClips += (values[6] & 3) == 1 || (values[6] & 3) == 2 ? 1 : 0;
        Entity box{.className = propClass, .size = snapped(glm::max(size, 0.1) * unit), .hidden = true};
        box.name = Text::tr("Clip box");
        put(box.at(raised(thing, map_.fine(values[0], 10)), (values[6] & 3) == 3 ? 45.0 : 0.0));
    }

    /// A model or a texture is what is seen of it.
    void ladder(const MapThing& thing) {
        constexpr double width = 1.5;
        const Vec3 size(width, std::clamp(thing.values[0], 1, 255), width);
        put(Entity{.className = ladderClass, .size = snapped(size * unit), .hidden = true}.at(raised(thing, 0)));
    }

    void health(const MapThing& thing) {
        put(Entity{.className = "health", .model = "models/flask"}.at(onFloor(thing)));
    }

    int movedLights = 0;
    int movedStarts = 0;
    int tiltedClips = 0;

private:
    double yawOf(const MapThing& thing) const { return snapped(wrapDegrees(-map_.fine(thing.values[0], 10))); }
    Vec3 raised(const MapThing& thing, double by) const {
        return snapped(
            atHeight(thing.at.point() * unit, std::clamp(map_.cell(thing.at).floor + by, -999.0, 999.0) * unit));
    }
    Vec3 onFloor(const MapThing& thing) const {
        const std::optional<Gap> gap = nearestGap(world_, raised(thing, 0));
        if (gap) {
            return snapped(atHeight(thing.at.point() * unit, gap->floor));
        }
        return raised(thing, 0);
    }
    /// A box stays exactly where it was. Anything else comes out of the rock, so that it can be picked.
    void put(Entity entity) {
        if (!entity.isBox() && !gapAround(world_, entity.position)) {
            entity.position = openPointNear(world_, entity.position, 0, 48).value_or(entity.position);
        }
        world_.put(entity);
    }

    const Map& map_;
    const Config& config_;
    World& world_;
};

} // namespace

void convertThings(const Map& map, const Config& config, ImportedWorld& result) {
    using enum ThingKind;
    static const std::map<ThingKind, void (Placer::*)(const MapThing&)> placings{
        {Light, &Placer::light}, {Start, &Placer::start},   {Model, &Placer::model},
        {Clip, &Placer::clip},   {Ladder, &Placer::ladder}, {Health, &Placer::health}};
    Placer placer(map, config, result.world);
    std::map<ThingKind, int> counts;
    int outside = 0;
    for (const MapThing& thing : map.things) {
        if (!result.world.bounds().contains(thing.at)) {
            outside += thing.kind == Unused ? 0 : 1;
            continue;
        }
        ++counts[thing.kind];
        if (placings.contains(thing.kind)) {
            std::invoke(placings.at(thing.kind), placer, thing);
        }
    }
    for (const auto& [count, sentence] : std::initializer_list<std::pair<int, QString>>{
             {counts[Light],
              Text::tr("Lights that got a power to match their reach, and room from the floor and ceiling: %1")},
             {placer.movedLights, Text::tr("Lights moved out of the rock: %1")},
             {placer.movedStarts, Text::tr("Player starts moved to where the player fits: %1")},
             {counts[Model], Text::tr("Models that became placeholders with their names: %1")},
             {counts[Clip], Text::tr("Clips that became unseen boxes: %1")},
             {placer.tiltedClips, Text::tr("Tilted clips that are now level: %1")},
             {counts[Pickup], Text::tr("Ammunition and armour left out: %1")},

             {counts[Flag], Text::tr("Flags left out: %1")},

             {counts[Other], Text::tr("Triggers, teleports, jump pads and monsters left out: %1")},
             {outside, Text::tr("Entities outside the map, left out: %1")}}) {
        if (count > 0) {
            result.report.append(sentence.arg(count));
        }
    }
}

} // namespace corbel::cube
