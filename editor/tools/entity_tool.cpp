// The Entity tool: a click adds one, and a drag turns it or gives a box its size.
#include "core/text.h"
#include "game/thing.h"
#include "operations/entity_commands.h"
#include "operations/objects.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

Entity newEntity(const World& world, const Arguments& settings) {
    return classesOf(world)->named(settings["class"].text()).look;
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
    const std::optional<Vec3> spot = standingSpot(editor, start.aim);
    if (!spot) {
        return std::nullopt;
    }
    if (newEntity(world, settings).isBox()) {
        return boxGesture(world, settings, start, *spot);
    }
    // A level has one start, so placing another moves it.
    const Object* existing = settings["class"] == playerStartClass ? playerStartOf(world) : nullptr;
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
    if (const std::optional<Vec3> spot = standingSpot(editor, pointer.aim)) {
        Entity entity = newEntity(editor.world(), settings);
        entity.position = *spot;
        markBox(overlay, obstacleOf(entity, editor.models(), editor.world().settings()).bounds(), guideColour);
    }
}

} // namespace

Tool entityTool() {
    return {.id = "entity",
            .title = Text::tr("Entity"),
            .hint = Text::tr("Click: place  ·  Drag: place and turn, or size a box"),
            .key = "8",
            .press = pressEntity,
            .hover = hoverEntity,
            .picksObjects = true,
            .optionsIn = [](const World& world) { return std::vector{classField(world).optional(playerStartClass)}; },
            .placesOnObjects = true};
}

} // namespace corbel
