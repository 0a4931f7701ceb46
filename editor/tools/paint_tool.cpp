// The Paint tool: single faces, floods, or rectangles of one kind of surface.
#include "core/text.h"
#include "operations/brush.h"
#include "operations/paint.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// A drag paints a rectangle of the kind of surface that it began on; a click, what paintCall() picks.
std::optional<Gesture> pressPaint(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    const bool aimed = settings["surface"] == "face";
    const Result<Call> click = paintCall(editor, {{"material", editor.brush}}, start.shift);
    const Value surface = aimed && start.aim.hit ? surfaceWord(start.aim.hit->face)
                          : aimed                ? "floor"
                                                 : settings["surface"];
    const Region selected = editor.document.selection().cells;
    return Gesture{
        .title = Text::tr("Paint"), .hint = Text::tr("Esc: cancel"), .plan = [=, &editor](const Pointer& now) {
            if (aimed && click && (!now.dragged || start.shift)) {
                return Preview{{*click}};
            }
            const Region area = !now.dragged && selected.contains(*start.aim.cell)
                                    ? selected
                                    : draggedRect(editor.world(), start, now, false);
            Preview preview{{{"cells paint", {{"area", area}, {"surface", surface}, {"material", editor.brush}}}}};
            if (aimed && start.aim.hit && !start.aim.hit->face.isWall()) {
                preview.calls[0].arguments.set("slab", start.aim.hit->face.slab);
            }
            labelSize(preview.overlay, editor.world(), area.bounds(), start.aim.point.y);
            return preview;
        }};
}

void hoverPaint(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (pointer.aim.hit && settings["surface"] == "face") {
        markFace(overlay, editor.world(), pointer.aim.hit->face, guideColour);
    }
}

} // namespace

Tool paintTool() {
    return {.id = "paint",
            .title = Text::tr("Paint"),
            .hint = Text::tr("Click or drag: paint  ·  Shift: flood  ·  I: pick up"),
            .key = "4",
            .options = {choiceField("surface", Text::tr("Paints"), {"face", "floor", "ceiling", "walls", "all"})
                            .optional("face")},
            .press = pressPaint,
            .hover = hoverPaint};
}

} // namespace corbel
