// The Light and Entity tools: a click adds one, and it follows the pointer until the button is let go.
#include "core/text.h"
#include "operations/placing.h"
#include "operations/target.h"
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

std::optional<Gesture> pressEntity(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    const std::optional<Vec3> spot = standingSpot(world, start.aim);
    if (!spot) {
        return std::nullopt;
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
        markBox(overlay,
                figureOf(withArguments(Entity{.position = *spot}, settings), editor.world().settings()).bounds(),
                guideColour);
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
        if (QStringList{"kind", "color", "power", "range"}.contains(QString::fromStdString(each.field.name))) {
            tool.options.push_back(each.field.optional(each.get(Light{})));
        }
    }
    return tool;
}

Tool entityTool() {
    return {.id = "entity",
            .title = Text::tr("Entity"),
            .hint = Text::tr("Click: place  ·  Drag: place and turn"),
            .key = "8",
            .options =
                {choiceField("class", Text::tr("Class"), {playerStartClass, markerClass}).optional(playerStartClass)},
            .press = pressEntity,
            .hover = hoverEntity,
            .picksObjects = true};
}

} // namespace corbel
