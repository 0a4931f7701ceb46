// The Vertex tool: drags a corner or an edge up and down.
#include "core/text.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

struct Hold {
    SurfaceTarget target;
    std::vector<CellPos> points;
    std::vector<Vec3> places;
};

/// The corner under the pointer, or the edge if it is nearer to the middle of one. Inside the selection an edge runs
/// on across all of it.
std::optional<Hold> holdAt(const Editor& editor, const Aim& aim) {
    const World& world = editor.document.committed();
    const std::optional<SurfaceTarget> target = wheelTarget(editor);
    if (!target || !target->level.in(world.cell(target->aimed))) {
        return std::nullopt;
    }
    Hold hold{*target};
    const auto take = [&](CellPos cell, int corner) {
        if (const Surface* surface = target->level.in(world.cell(cell))) {
            hold.points.push_back(cell + cornerSteps[corner]);
            hold.places.push_back(world.toWorld(atHeight(hold.points.back().point(), surface->at(corner))));
        }
    };
    const Vec2 local = ground(aim.point) / world.cellSize() - target->aimed.point() - 0.5;
    if (std::min(std::abs(local.x), std::abs(local.y)) > 0.17) {
        hold.target.area = CellRect::of(target->aimed);
        take(target->aimed, nearestCorner(world, *target, aim.point));
        return hold;
    }
    const int side =
        std::ranges::max({0, 1, 2, 3}, {}, [&](int each) { return glm::dot(sideSteps[each].point(), local); });
    const CellPos along = sideSteps[nextCorner(side)];
    CellPos first = target->aimed;
    while (target->area.contains(first - along)) {
        first = first - along;
    }
    CellRect row;
    for (CellPos cell = first; target->area.contains(cell); cell = cell + along) {
        row = row.united(CellRect::of(cell));
        take(cell, side);
        take(cell, nextCorner(side));
    }
    hold.target.area = row;
    return hold;
}

void mark(Overlay& overlay, const Hold& hold, double rise) {
    const Vec3 up(0, rise, 0);
    for (std::size_t index = 1; index < hold.places.size(); index += 2) {
        overlay.lines.push_back({hold.places[index - 1] + up, hold.places[index] + up, selectedColour, 4});
    }
    overlay.handles.push_back({hold.places.front() + up, selectedColour, 5});
    overlay.handles.push_back({hold.places.back() + up, selectedColour, 5});
}

std::optional<Gesture> pressVertex(Editor& editor, const Arguments& settings, const Pointer& start) {
    const std::optional<Hold> hold = holdAt(editor, start.aim);
    if (!hold) {
        return std::nullopt;
    }
    List points;
    for (const CellPos point : Region(hold->points).cells()) {
        points.insert(points.end(), {point.x, point.z});
    }
    return Gesture{
        .title = Text::tr("Move Corners"),
        .hint = Text::tr("Shift: fine steps  ·  Ctrl: the other way of welding  ·  Esc: cancel"),
        .plan = [=](const Pointer& now) {
            const double step = now.shift ? fineStep : coarseStep;
            const double by = snapped(dragAlong(start, now, start.aim.point, {0, 1, 0}) + now.wheel * step, step);
            Preview preview{
                {{"corners raise", hold->target.level.with({{"area", hold->target.area},
                                                            {"by", by},
                                                            {"points", points},
                                                            {"weld", settings["weld"].flag() != now.control}})}}};
            mark(preview.overlay, *hold, by);
            preview.overlay.labels.push_back(
                {hold->places[0] + Vec3(0, by + 0.2, 0), metresText(hold->places[0].y + by)});
            return preview;
        }};
}

void hoverVertex(const Editor& editor, const Arguments& /*settings*/, const Pointer& pointer, Overlay& overlay) {
    if (const std::optional<Hold> hold = holdAt(editor, pointer.aim)) {
        mark(overlay, *hold, 0);
    }
}

} // namespace

Tool vertexTool() {
    return {.id = "vertex",
            .title = Text::tr("Vertex"),
            .hint = Text::tr("Drag a corner or an edge up or down  ·  M: smooth  ·  N: flatten"),
            .key = "5",
            .options = {flagField("weld", Text::tr("Weld to neighbours")).optional(true)},
            .press = pressVertex,
            .hover = hoverVertex};
}

} // namespace corbel
