// The Door tool: one drag across a corridor.
#include "core/text.h"
#include "operations/entity_commands.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// The line of open cells through `cell` that crosses its passage the short way.
CellRect lineAcross(const World& world, CellPos cell) {
    const auto line = [&](CellPos step) {
        CellRect rect = CellRect::of(cell);
        for (const CellPos way : {step, CellPos{} - step}) {
            for (CellPos next = cell + way; !world.cell(next).solid() && rect.width + rect.depth < 64;
                 next = next + way) {
                rect = rect.united(CellRect::of(next));
            }
        }
        return rect;
    };
    return line({1, 0}).width <= line({0, 1}).depth ? line({1, 0}) : line({0, 1});
}

CellRect areaOf(const World& world, const Pointer& start, const Pointer& now) {
    if (now.dragged) {
        return draggedRect(world, start, now, true);
    }
    return lineAcross(world, start.aim.hit ? start.aim.hit->face.cell : *start.aim.cell);
}

std::optional<Gesture> pressDoor(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    return Gesture{.title = Text::tr("Add Door"),
                   .hint = Text::tr("Esc: cancel"),
                   .plan = [=, &world = editor.document.committed()](const Pointer& now) {
                       const CellRect area = areaOf(world, start, now);
                       Preview preview{{{"door add", {{"area", area}, {"opens", settings["opens"]}}}},
                                       {},
                                       Selection{.objects = {world.nextId()}}};
                       if (start.aim.hit && start.aim.hit->face.slab >= 0) {
                           preview.calls[0].arguments.set("at", snapped(start.aim.point.y));
                       }
                       labelSize(preview.overlay, world, area, start.aim.point.y);
                       return preview;
                   }};
}

void hoverDoor(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    if (!pointer.aim.hit) {
        return;
    }
    const CellRect area = areaOf(editor.world(), pointer, pointer);
    if (const Result<Box> box = doorway(editor.world(), area, pointer.aim.point.y)) {
        markBox(overlay, *box, guideColour);
    }
}

} // namespace

Tool doorTool() {
    const Field opens = titledChoiceField(
        "opens", Text::tr("Opens"),
        {{"use", Text::tr("When used")}, {"near", Text::tr("When approached")}, {"trigger", Text::tr("By a link")}});
    return {.id = "door",
            .title = Text::tr("Door"),
            .hint = Text::tr("Drag across a corridor, or click in one"),
            .key = "9",
            .options = {opens.optional("use")},
            .press = pressDoor,
            .hover = hoverDoor,
            .picksObjects = true};
}

} // namespace corbel
