// The Select tool: rectangles of cells, added and taken away, and boxes around objects.
#include "core/text.h"
#include "tools/box_selection.h"
#include "tools/drag_math.h"
#include "tools/gizmo.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

std::optional<Gesture> pressSelect(Editor& editor, const Arguments& /*settings*/, const Pointer& start) {
    if (start.shift) {
        return selectByBox(editor, start);
    }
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
    std::vector<Field> options = gizmoOptions();
    options.push_back(flagField("lean", Text::tr("Stick to surfaces")).optional(false));
    return {.id = "select",
            .title = Text::tr("Select"),
            .hint = Text::tr(
                "Drag: cells  ·  Shift + drag: objects  ·  Ctrl: add or remove  ·  Double click: whole surface"),
            .key = "1",
            .options = options,
            .press = pressSelect,
            .picksObjects = true};
}

} // namespace corbel
