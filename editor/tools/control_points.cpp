
#include "tools/control_points.h"
#include "core/text.h"
#include "geometry/spline_math.h"
#include "operations/spline_commands.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/guides.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

const Rgba splineColour{0.75F, 0.55F, 1, 0.9F};
const Rgba netColour{1, 1, 1, 0.45F};
const Rgba bezierHandleColour{0.85F, 0.85F, 0.9F, 1};
/// Metres. In the 3D view, a curve with no surface is drawn only this near.
constexpr double bareCurveReach = 60;

Rgba colourOf(const Editor& editor, const Spline& spline) {
    if (editor.document.selection().has(spline.id)) {
        return selectedColour;
    }
    return editor.aim.object == spline.id ? hoverColour : splineColour;
}

void addLine(Overlay& overlay, const Spline& spline, int axis, double across, const Rgba& colour) {
    const int steps = std::min(piecesOf(spline, axis) * std::max(spline.tessellation, spline.isCurve() ? 8 : 1),
                               spline.isCurve() ? 1024 : 96);
    const auto at = [&](double along) {
        return evaluate(spline, axis == 0 ? along : across, axis == 0 ? across : along).position;
    };
    Vec3 from = at(0);
    for (int step = 1; step <= steps; ++step) {
        const Vec3 to = at(static_cast<double>(step) / steps);
        overlay.lines.push_back({from, to, colour, 2});
        from = to;
    }
}

void markNet(Overlay& overlay, const Editor& editor, const Spline& spline) {
    const std::vector<int>& chosen = editor.document.selection().points;
    for (int index = 0; index < std::ssize(spline.points); ++index) {
        const Vec3& point = spline.points[index];
        const int column = index % spline.columns;
        if (editor.showsNets && (column + 1 < spline.columns || spline.closed)) {
            overlay.lines.push_back(
                {point, spline.points[index - column + (column + 1) % spline.columns], netColour, 1});
        }
        if (editor.showsNets && index >= spline.columns) {
            overlay.lines.push_back({point, spline.points[index - spline.columns], netColour, 1});
        }
        const bool handle = spline.basis == Basis::Bezier && (column % 3 != 0 || index / spline.columns % 3 != 0);
        if (std::ranges::binary_search(chosen, index)) {
            overlay.handles.push_back({point, selectedColour, 5.5F});
        } else if (handle) {
            overlay.handles.push_back({point, bezierHandleColour, 3});
        } else {
            overlay.handles.push_back({point, splineColour, 4});
        }
    }
}

} // namespace

std::optional<int> controlPointAt(const Editor& editor, const PickRay& pick) {
    const Spline* spline = selectedSpline(editor);
    std::optional<int> nearest;
    double least = 8;
    for (int index = 0; spline && index < std::ssize(spline->points); ++index) {
        // Of points that lie in one line of sight, one that is selected comes first, and then the nearest.
        const double miss = pick.pixelsFrom(spline->points[index]) +
                            1e-6 * glm::distance(pick.ray.origin, spline->points[index]) -
                            (std::ranges::binary_search(editor.document.selection().points, index) ? 0.5 : 0);
        if (miss < least) {
            least = miss;
            nearest = index;
        }
    }
    return nearest;
}

Gesture dragControlPoint(const Editor& editor, const Pointer& press, int index) {
    const Spline& spline = *selectedSpline(editor);
    Selection selection = editor.document.selection();
    if (press.control) {
        if (std::erase(selection.points, index) == 0) {
            selection.points.push_back(index);
        }
        return {.plan = [selection](const Pointer&) { return Preview{.selection = selection}; }};
    }
    if (std::ranges::count(selection.points, index) == 0) {
        selection.points = {index};
    }
    return {.title = Text::tr("Move Control Points"),
            .hint = Text::tr("Shift or wheel: up and down  ·  Ctrl: no snapping  ·  Esc: cancel"),
            .plan = [=, &world = editor.document.committed(), command = spline.isCurve() ? "curve move" : "patch move",
                     id = spline.id, start = spline.points[index]](const Pointer& now) {
                Preview preview{.selection = selection};
                const double snap = now.control ? 0.001 : placingSnap;
                Vec3 target = start;
                if (now.shift) {
                    target.y = snapped(start.y + dragAlong(press, now, start, {0, 1, 0}), snap);
                } else if (now.dragged && glm::distance(now.pixel, press.pixel) > 4) {
                    const Vec3 free = start + dragOverGround(press, now, start);
                    const Vec3 aligned = alignedWithObjects(world, free, snapped(free, snap), snap / 2, {});
                    target = atHeight(ground(now.control ? snapped(free) : aligned), start.y);
                }
                target.y += now.wheel * (now.control ? fineStep : coarseStep);
                if (now.dragged) {
                    preview.calls = {
                        {command,
                         {{"id", id}, {"indices", listOf(selection.points)}, {"by", storedPoint(target - start)}}}};
                    addGuides(preview.overlay, world, target);
                }
                return preview;
            }};
}

std::optional<Gesture> selectControlPoints(const Editor& editor, const Pointer& press) {
    const Spline* spline = selectedSpline(editor);
    if (!spline) {
        return std::nullopt;
    }
    return Gesture{.hint = Text::tr("Esc: cancel"), .plan = [press, net = *spline](const Pointer& now) {
                       Box box;
                       box.add(press.aim.point);
                       box.add(pointOnLevel(now.pick, press.aim.point.y));
                       Preview preview{.selection = Selection{.objects = {net.id}}};
                       for (int index = 0; index < std::ssize(net.points); ++index) {
                           if (const Vec2 spot = ground(net.points[index]);
                               glm::clamp(spot, ground(box.min), ground(box.max)) == spot) {
                               preview.selection->points.push_back(index);
                           }
                       }
                       markBox(preview.overlay, box, selectedColour);
                       return preview;
                   }};
}

void markControlPoint(Overlay& overlay, const Editor& editor, int index) {
    overlay.handles.push_back({selectedSpline(editor)->points[index], hoverColour, 7});
}

void markSplines(Overlay& overlay, const Editor& editor, const PickRay& view) {
    for (const Spline& spline : editor.world().all<Spline>()) {
        if (editor.hiding().hides(spline.id, hullOf(spline))) {
            continue;
        }
        const bool selected = editor.document.selection().has(spline.id);
        const bool unseen = spline.isCurve() && spline.sweep == Sweep::None &&
                            glm::distance(spline.points[0], view.ray.origin) < bareCurveReach;
        if (!selected && editor.aim.object != spline.id && !view.fromPlan() && !unseen) {
            continue;
        }
        const Rgba colour = colourOf(editor, spline);
        if (spline.isCurve()) {
            addLine(overlay, spline, 0, 0, colour);
            continue;
        }
        for (const int axis : {0, 1}) {
            addLine(overlay, spline, axis, 0, colour);
            addLine(overlay, spline, axis, 1, colour);
            if (view.fromPlan()) { // The grid view draws no surface, so its middle lines show the form.
                addLine(overlay, spline, axis, 0.5, colour);
            }
        }
    }
    if (const Spline* spline = selectedSpline(editor)) {
        markNet(overlay, editor, *spline);
    }
}

} // namespace corbel
