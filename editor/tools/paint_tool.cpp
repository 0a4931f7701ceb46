// The Paint tool: single faces, floods, or rectangles of one kind of surface.
#include "core/text.h"
#include "operations/brush.h"
#include "operations/paint.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// The slab that `cells paint` must name for a cell's floor or ceiling at that height.
int slabAtHeight(const World& world, CellPos pos, double height, bool isCeiling) {
    const Cell& cell = world.cell(pos);
    const Vec2 middle = (pos.point() + centreOf(cell, cell.openHalf())) * world.cellSize();
    const std::optional<Gap> gap = nearestGap(world, atHeight(middle, height));
    if (!gap) {
        return -1;
    }
    return isCeiling ? gap->above : gap->below;
}

/// Slabs are numbered cell by cell, so one storey may be the ground here and a slab there. In each cell this paints the
/// storey that the drag began on, and the one that the mapper sees, such as the deck of a bridge from above.
std::vector<Call> paintStorey(const World& world, const Region& area, const Pointer& start, const Call& call) {
    const bool isCeiling = start.aim.hit->face.kind == FaceKind::Ceiling;
    const double justInside = start.aim.point.y + (isCeiling ? -0.01 : 0.01);
    std::map<int, std::vector<CellPos>> bySlab;
    std::vector<CellPos> withSlabs;
    for (const CellPos pos : area.bounds()) {
        if (world.cell(pos).slabs.empty() || !area.contains(pos)) {
            continue;
        }
        withSlabs.push_back(pos);
        bySlab[slabAtHeight(world, pos, justInside, isCeiling)].push_back(pos);
        bySlab[slabAtHeight(world, pos, start.pick.ray.origin.y, isCeiling)].push_back(pos);
    }

    std::map<int, Region> regions{{-1, area.without(Region(withSlabs))}};
    for (const auto& [slab, cells] : bySlab) {
        regions[slab] = regions[slab].united(Region(cells));
    }
    std::vector<Call> calls;
    for (const auto& [slab, region] : regions) {
        if (!region.empty()) {
            Arguments& arguments = calls.emplace_back(call).arguments;
            arguments.set("area", region);
            arguments.set("slab", slab);
        }
    }
    return calls;
}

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
                preview.calls = paintStorey(editor.document.committed(), area, start, preview.calls[0]);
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
