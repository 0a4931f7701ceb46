// The Select tool: rectangles of cells, added and taken away.
#include "core/text.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressSelect(Editor& editor, const Arguments& /*settings*/, const Pointer& start) {
    if (!start.aim.cell) {
        editor.document.select({});
        return std::nullopt;
    }
    const Selection before = start.control ? editor.document.selection() : Selection();
    const bool removing = before.cells.contains(*start.aim.cell);
    return Gesture{.hint = Text::tr("Esc: cancel"), .plan = [=, &editor](const Pointer& now) {
                       const CellRect rect = draggedRect(editor.world(), start, now, false);
                       Preview preview{
                           .selection = Selection{removing ? before.cells.without(rect) : before.cells.united(rect),
                                                  before.objects, start.aim.hit ? start.aim.hit->face : before.face}};
                       if (now.dragged) {
                           labelSize(preview.overlay, editor.world(), rect, start.aim.point.y);
                       }
                       return preview;
                   }};
}

} // namespace

Tool selectTool() {
    return {.id = "select",
            .title = Text::tr("Select"),
            .hint = Text::tr("Drag: select  ·  Ctrl: add or remove  ·  Double click: whole surface"),
            .key = "1",
            .press = pressSelect,
            .picksObjects = true};
}

} // namespace corbel
