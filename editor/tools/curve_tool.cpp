// The Curve tool: a drag makes a patch or a curve. Its control points are dragged as in control_points.h.

#include "core/text.h"
#include "operations/spline_edits.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/control_points.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

double usualHeight(const QString& shape, const Vec2& span) {
    const double narrow = std::min(span.x, span.y);
    const std::map<QString, double> heights{
        {"cylinder", 3}, {"arch", span.x / 2}, {"dome", narrow / 2}, {"torus", narrow / 4}};
    return heights.contains(shape) ? heights.at(shape) : 1;
}

Gesture extendGesture(const Spline& curve) {
    return {.title = Text::tr("Extend Curve"),
            .hint = Text::tr("Wheel: raise  ·  Esc: cancel"),
            .plan = [id = curve.id, height = curve.points.back().y](const Pointer& now) {
                const Vec3 point =
                    atHeight(ground(snapped(now.aim.point, placingSnap)), height + now.wheel * coarseStep);
                return Preview{{{"curve extend", {{"id", id}, {"position", point}}}}};
            }};
}

std::optional<Gesture> pressCurve(Editor& editor, const Arguments& settings, const Pointer& start) {
    const World& world = editor.document.committed();
    const std::vector<ObjectId>& selected = editor.document.selection().objects;
    const Spline* spline = selected.size() == 1 ? world.find<Spline>(selected[0]) : nullptr;
    if (start.shift || !start.aim.cell) {
        return selectControlPoints(editor, start);
    }
    if (start.control && spline && spline->isCurve()) {
        return extendGesture(*spline);
    }
    const QString shape = settings["shape"].text();
    const bool curve = shape == "curve" || shape == "loop";
    return Gesture{
        .title = curve ? Text::tr("Add Curve") : Text::tr("Add Patch"),
        .hint = Text::tr("Wheel: height  ·  Esc: cancel"),
        .plan = [=, &world, brush = editor.brush](const Pointer& now) {
            const Vec3 from = atHeight(ground(snapped(start.aim.point, placingSnap)), snapped(start.aim.point.y));
            const Vec2 way = ground(snapped(pointOnLevel(now.pick, from.y), placingSnap) - from);
            if (!now.dragged || way == Vec2()) {
                return Preview{.selection = Selection()};
            }
            const Vec2 span = glm::max(glm::abs(way), placingSnap);
            const double height =
                std::max(snapped(usualHeight(shape, span), fineStep) + now.wheel * coarseStep, curve ? 0 : fineStep);
            Preview preview{{{curve ? "curve make" : "patch make",
                              {{"shape", shape},
                               {"position", from + atHeight(way / 2.0, 0)},
                               {"size", atHeight(shape == "curve" ? way : span, height)},
                               {"basis", settings["basis"]},
                               {"material", brush}}}},
                            {},
                            Selection{.objects = {world.nextId()}}};
            preview.overlay.labels.push_back(
                {from + atHeight(way / 2.0, height),
                 Text::tr("%1 tall, %2 × %3").arg(metresText(height), metresText(span.x), metresText(span.y))});
            return preview;
        }};
}

} // namespace

Tool curveTool() {
    const Field shape = titledChoiceField("shape", Text::tr("Makes"),
                                          {{"sheet", Text::tr("Sheet")},
                                           {"cylinder", Text::tr("Cylinder")},
                                           {"arch", Text::tr("Arch")},
                                           {"dome", Text::tr("Dome")},
                                           {"torus", Text::tr("Torus")},
                                           {"curve", Text::tr("Curve")},
                                           {"loop", Text::tr("Closed curve")}});
    return {.id = "curve",
            .title = Text::tr("Curve"),
            .hint = Text::tr("Drag: make  ·  Shift + drag: select points  ·  Ctrl + click: extend a curve"),
            .key = "H",
            .options = {shape.optional("sheet"), propertyNamed<Spline>("basis").field.optional("bezier")},
            .press = pressCurve,
            .picksObjects = true,
            .takesModifiedPresses = true};
}

} // namespace corbel
