// The Paint tool: single faces, floods, or rectangles of one kind of surface.
#include "core/text.h"
#include "operations/paint.h"
#include "operations/view/brush.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// A drag paints a rectangle of the kind of surface that it began on; a click, what paintCalls() picks.
std::optional<Gesture> pressPaint(Editor& editor, const Arguments& settings, const Pointer& start) {
    if (!start.aim.cell) {
        return std::nullopt;
    }
    const bool isOnMasonry = start.aim.surface && start.aim.surface->facet;
    const bool aimed = settings["surface"] == "face" || isOnMasonry;
    const Result<std::vector<Call>> click = paintCalls(editor, {{"material", editor.brush}}, start.shift);
    Value surface = settings["surface"];
    if (aimed) {
        surface = start.aim.hit ? surfaceWord(start.aim.hit->face) : "floor";
    }
    const Region selected = editor.document.selection().cells;
    return Gesture{
        .title = Text::tr("Paint"), .hint = Text::tr("Esc: cancel"), .plan = [=, &editor](const Pointer& now) {
            if (aimed && click && (!now.dragged || start.shift || isOnMasonry)) {
                return Preview{*click};
            }
            const Region area = !now.dragged && selected.contains(*start.aim.cell)
                                    ? selected
                                    : draggedRect(editor.world(), start, now, false);
            Preview preview{{{"cells paint", {{"area", area}, {"surface", surface}, {"material", editor.brush}}}}};
            if (aimed && start.aim.hit && !start.aim.hit->face.isWall()) {
                // The storey that the drag began on, and the one that the mapper sees, such as a bridge from above.
                const std::vector heights{justOff(start.aim.hit->face, start.aim.point.y), start.pick.ray.origin.y};
                preview.calls = onStoreys(editor.document.committed(), preview.calls[0], heights);
            }
            labelSize(preview.overlay, editor.world(), area.bounds(), start.aim.point.y);
            return preview;
        }};
}

void hoverPaint(const Editor& editor, const Arguments& settings, const Pointer& pointer, Overlay& overlay) {
    if (pointer.aim.surface && pointer.aim.surface->facet) {
        markFacet(overlay, *pointer.aim.surface->facet, guideColour);
    } else if (pointer.aim.hit && settings["surface"] == "face") {
        markFace(overlay, editor.world(), pointer.aim.hit->face, guideColour);
    }
}

} // namespace

Tool paintTool() {
    const Field surface = titledChoiceField("surface", Text::tr("Paints"),
                                            {{"face", Text::tr("The face pointed at")},
                                             {"floor", Text::tr("Floor")},
                                             {"ceiling", Text::tr("Ceiling")},
                                             {"walls", Text::tr("Walls")},
                                             {"all", Text::tr("All")}});
    return {.id = "paint",
            .title = Text::tr("Paint"),
            .hint = Text::tr("Click or drag: paint  ·  Shift: flood  ·  I: pick up"),
            .key = "4",
            .options = {surface.optional("face")},
            .press = pressPaint,
            .hover = hoverPaint};
}

} // namespace corbel
