// The Sound tool: a click adds a sound at a point, and a drag one that fills an area.
#include "tools/tool.h"

#include "core/text.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressSound(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell || (!start.aim.hit && !start.aim.surface)) {
        return std::nullopt;
    }
    const auto plan = [=, &world = editor.document.committed()](const Pointer& now) {
        constexpr double offSurface = 0.3;
        const Vec3 normal = start.aim.surface ? start.aim.surface->normal : start.aim.hit->normal;
        const Vec3 point = start.aim.seenPoint() + normal * offSurface + Vec3(0, now.wheel * coarseStep, 0);
        Preview preview{.calls = {{"sound add", {{"sound", settings["sound"]}, {"position", snapped(point)}}}},
                        .selection = Selection{.objects = {world.nextId()}}};
        if (glm::distance(now.pixel, start.pixel) > 4) {
            const CellRect area = draggedRect(world, start, now, true);
            const double height = Sound().area.y;
            Arguments& arguments = preview.calls[0].arguments;
            arguments.set("kind", settings["area"]);
            arguments.set("position",
                          snapped(atHeight(area.centre() * world.cellSize(), point.y - offSurface + height / 2)));
            arguments.set("extent", snapped(atHeight(Vec2(area.width, area.depth) * world.cellSize(), height)));
            labelSize(preview.overlay, world, area, point.y);
        }
        return preview;
    };
    return Gesture{.title = Text::tr("Add Sound"), .hint = Text::tr("Wheel: raise  ·  Esc: cancel"), .plan = plan};
}

} // namespace

Tool soundTool() {
    const Field area = titledChoiceField("area", Text::tr("An area has"),
                                         {{"ambience", Text::tr("Ambience")}, {"music", Text::tr("Music")}});
    return {.id = "sound",
            .title = Text::tr("Sound"),
            .hint = Text::tr("Click: a sound from a point  ·  Drag: one that fills an area"),
            .key = "Ctrl+Shift+N",
            .options = {propertyNamed<Sound>("sound").field.optional("sounds/fire"), area.optional("ambience")},
            .press = pressSound,
            .picksObjects = true,
            .placesOnObjects = true};
}

} // namespace corbel
