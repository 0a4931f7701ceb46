// The Light and Entity tools: a click adds one, and it follows the pointer until the button is let go.
#include "core/text.h"
#include "game/motion/obstacle.h"
#include "operations/entities.h"
#include "operations/objects.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressLight(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    if (!lightSpot(world, start.aim)) {
        return std::nullopt;
    }
    return Gesture{.title = Text::tr("Add Light"),
                   .hint = Text::tr("Wheel: raise  ·  Esc: cancel"),
                   .plan =
                       [=, &world, last = *lightSpot(world, start.aim)](const Pointer& now) mutable {
                           last = lightSpot(world, now.aim).value_or(last);
                           Call call{"light add", settings};
                           if (settings["kind"] == "directional") {
                               call.arguments.set("power", settings["power"].number() * directionalShare);
                           }
                           call.arguments.set("position", snapped(last + Vec3(0, now.wheel * coarseStep, 0)));
                           return Preview{{call}, {}, Selection{.objects = {world.nextId()}}};
                       },
                   .showsGuides = true};
}

void hoverLight(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<Vec3> spot = lightSpot(editor.world(), pointer.aim)) {
        overlay.lines.push_back({pointer.aim.point, *spot, guideColour});
        overlay.handles.push_back({*spot, Rgba(glm::sqrt(figureOf(withArguments(Light{}, settings)).colour), 0.7), 5});
    }
}

Entity newEntity(const World& world, const Arguments& settings) {
    return classesOf(world)->of({.className = settings["class"].text()}).look;
}

/// A drag gives a box the cells that it covers.
Gesture boxGesture(const World& world, const Arguments& settings, const Pointer& start, const Vec3& spot) {
    return {.title = Text::tr("Add Entity"),
            .hint = Text::tr("Drag: the cells that it covers  ·  Esc: cancel"),
            .plan = [=, &world](const Pointer& now) {
                Preview preview{{{"entity add", {{"class", settings["class"]}, {"position", spot}}}},
                                {},
                                Selection{.objects = {world.nextId()}}};
                if (const CellRect area = draggedRect(world, start, now, false); now.dragged) {
                    Arguments& arguments = preview.calls[0].arguments;
                    arguments.set("position", snapped(atHeight(area.centre() * world.cellSize(), spot.y)));
                    arguments.set("size", snapped(atHeight(Vec2(area.width, area.depth) * world.cellSize(),
                                                           newEntity(world, settings).size.y)));
                    labelSize(preview.overlay, world, area, spot.y);
                }
                return preview;
            }};
}

std::optional<Gesture> pressEntity(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    const std::optional<Vec3> spot = standingSpot(world, start.aim);
    if (!spot) {
        return std::nullopt;
    }
    if (newEntity(world, settings).isBox()) {
        return boxGesture(world, settings, start, *spot);
    }
    // A level has one start, so placing another moves it.
    const Entity* existing = settings["class"] == playerStartClass ? world.playerStart() : nullptr;
    const ObjectId id = existing ? existing->id : world.nextId();
    const double viewYaw = start.pick.fromPlan() ? 0 : editor.camera.yaw;
    return Gesture{.title = existing ? Text::tr("Move") : Text::tr("Add Entity"),
                   .hint = Text::tr("Drag: the way that it faces  ·  Esc: cancel"),
                   .plan =
                       [=, moves = existing != nullptr](const Pointer& now) {
                           const double yaw = wrapDegrees(
                               snapped(now.dragged ? yawOf(pointOnLevel(now.pick, spot->y) - *spot) : viewYaw, 15));
                           Call call{moves ? "entity set" : "entity add",
                                     {{"class", settings["class"]}, {"position", *spot}, {"yaw", yaw}}};
                           if (moves) {
                               call.arguments.set("ids", List{id});
                           }
                           return Preview{{call}, {}, Selection{.objects = {id}}};
                       },
                   .showsGuides = true};
}

void hoverEntity(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<Vec3> spot = standingSpot(editor.world(), pointer.aim)) {
        Entity entity = newEntity(editor.world(), settings);
        entity.position = *spot;
        markBox(overlay, Obstacle::of(entity, editor.models(), editor.world().settings()).bounds(), guideColour);
    }
}

} // namespace

Tool lightTool() {
    Tool tool{.id = "light",
              .title = Text::tr("Light"),
              .hint = Text::tr("Click: add a light"),
              .key = "7",
              .press = pressLight,
              .hover = hoverLight,
              .picksObjects = true};
    for (const Property<Light>& each : Light::properties()) {
        if (QStringList{"kind", "color", "power", "range", "mode"}.contains(QString::fromStdString(each.field.name))) {
            tool.options.push_back(each.field.optional(each.get(Light{})));
        }
    }
    return tool;
}

Tool entityTool() {
    return {.id = "entity",
            .title = Text::tr("Entity"),
            .hint = Text::tr("Click: place  ·  Drag: place and turn, or size a box"),
            .key = "8",
            .press = pressEntity,
            .hover = hoverEntity,
            .picksObjects = true,
            .optionsIn = [](const World& world) { return std::vector{classField(world).optional(playerStartClass)}; }};
}

} // namespace corbel
