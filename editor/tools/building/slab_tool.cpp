// The Slab tool: a drag lays an upper floor, or cuts a stairwell through one.

#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

constexpr double slabThickness = 0.25;

/// From the cell in front of what was pressed to that under the pointer, on the level of the press.
CellRect slabArea(const World& world, const SurfaceHit& start, const Pointer& now) {
    const CellPos first = world.cellAt(start.point + start.normal * 0.001);
    Vec3 end = pointOnLevel(now.pick, start.point.y);
    const Aim& aim = now.aim;
    const Vec3& eye = now.pick.ray.origin;
    if ((aim.surface || aim.hit) && !now.pick.fromPlan() &&
        (std::abs(start.normal.y) < 0.5 || glm::distance(aim.point, eye) < glm::distance(end, eye))) {
        end = aim.point + (aim.surface ? aim.surface->normal : aim.hit->normal) * 0.001;
    }
    return CellRect::spanning(first, now.dragged ? world.cellAt(end) : first).intersected(world.bounds());
}

/// A floor of masonry gets an opening that lies on its back.
Call stairwellCall(const World& world, const SurfaceHit& start, const CellRect& area) {
    if (start.owner == 0) {
        return {"slab remove", {{"area", area}, {"at", snapped(start.point.y)}}};
    }
    const double size = world.cellSize();
    return {"opening add",
            {{"position", snapped(Vec3(area.centre().x * size, start.point.y, area.endZ() * size))},
             {"pitch", -90.0},
             {"width", area.width * size},
             {"height", area.depth * size},
             {"material", start.material}}};
}

std::optional<Gesture> pressSlab(Editor& editor, const Arguments& settings, const Pointer& press) {
    const bool cuts = (settings["form"] == "stairwell") != press.shift;
    std::optional<SurfaceHit> start = builtSurfaceAt(editor, press);
    if (const std::optional<Vec3> foot = press.pick.fromPlan() && !cuts ? footingAt(editor, press) : std::nullopt) {
        start = SurfaceHit{.point = atHeight(ground(press.aim.point), foot->y), .normal = {0, 1, 0}};
    }
    if (!start) {
        return std::nullopt;
    }
    const bool isOnWall = std::abs(start->normal.y) < 0.5;
    const double top =
        isOnWall ? snapped(start->point.y, coarseStep) : snapped(start->point.y + settings["height"].number());
    const auto plan = [=, &world = editor.document.committed(), brush = editor.brush](const Pointer& now) {
        const CellRect area = slabArea(world, *start, now);
        if (!now.dragged || area.empty()) {
            return Preview();
        }
        const double height = cuts ? start->point.y : top + now.wheel * coarseStep;
        const Call lay{
            "slab add",
            {{"area", area}, {"bottom", snapped(height - slabThickness)}, {"top", height}, {"material", brush}}};
        Preview preview{{cuts ? stairwellCall(world, *start, area) : lay}};
        labelSize(preview.overlay, world, area, height);
        if (!cuts) {
            preview.overlay.labels.back().text =
                Text::tr("%1, at %2").arg(preview.overlay.labels.back().text, metresText(height));
        }
        return preview;
    };
    return Gesture{.title = cuts ? Text::tr("Cut Stairwell") : Text::tr("Add Slab"),
                   .hint = cuts ? Text::tr("Esc: cancel") : Text::tr("Wheel: height  ·  Esc: cancel"),
                   .plan = plan};
}

} // namespace

Tool slabTool() {
    const Field form = titledChoiceField("form", Text::tr("Makes"),
                                         {{"floor", Text::tr("Upper floor")}, {"stairwell", Text::tr("Stairwell")}});
    return {
        .id = "slab",
        .title = Text::tr("Slab"),
        .hint =
            Text::tr("Drag over a floor, or out from a wall: an upper floor  ·  Shift + drag over that: a stairwell"),
        .key = "Shift+F",
        .options = {form.optional("floor"), lengthField("height", Text::tr("Height"), coarseStep, 100).optional(3.0)},
        .press = pressSlab,
        .usesOption = [](const Arguments& settings, const std::string& option) {
            return option != "height" || settings["form"] == "floor";
        }};
}

} // namespace corbel
