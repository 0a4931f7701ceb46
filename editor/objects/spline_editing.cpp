// Curves and patches in the editor.

#include "document/kind_editing.h"
#include "geometry/spline_math.h"
#include "operations/spline_commands.h"
#include "tools/control_points.h"

namespace corbel {

namespace {

QString splineNoun(const World& /*world*/, const Spline& spline) {
    return spline.isCurve() ? Text::tr("Curve") : Text::tr("Patch");
}

/// Close together along a curve, or along a patch's first edge.
std::vector<Vec3> pointsAlong(const Spline& spline) {
    const int steps = std::min(piecesOf(spline, 0) * 64, 4096);
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step) {
        points.push_back(evaluate(spline, static_cast<double>(step) / steps).position);
    }
    return points;
}

Box bareCurveBounds(const World& /*world*/, const Spline& spline) {
    Box box;
    if (!spline.hasSurface()) {
        for (const Vec3& point : pointsAlong(spline)) {
            box.add(point);
        }
    }
    return box;
}

/// To a curve's line, or from above to the edge of an upright patch. Neither has enough surface to be hit.
std::optional<double> distanceToLine(const World& /*world*/, const Spline& spline, const PickRay& pick) {
    if (!spline.isCurve() && !pick.fromPlan()) {
        return std::nullopt;
    }
    const Box hull = hullOf(spline);
    const double margin = objectReach * pick.pixelAt(hull.centre());
    if (!intersect(pick.ray, {hull.min - margin, hull.max + margin})) {
        return std::nullopt;
    }
    for (const Vec3& point : pointsAlong(spline)) {
        if (pick.pixelsFrom(point) <= objectReach * 0.75) {
            return glm::dot(point - pick.ray.origin, pick.ray.direction) - margin;
        }
    }
    return std::nullopt;
}

/// The place of the one selected control point.
void addControlPointRow(InspectorSection& section, const Editor& editor, const std::vector<Spline>& splines) {
    const std::vector<int>& indices = editor.document.selection().points;
    if (indices.size() != 1) {
        return;
    }
    const Vec3 point = splines[0].points[indices[0]];
    const auto change = [id = splines[0].id, indices, point](const Value& to, int /*axis*/) {
        return std::vector<Call>{
            {"patch move", {{"id", id}, {"indices", listOf(indices)}, {"by", to.triple() - point}}}};
    };
    section.rows.insert(section.rows.begin(),
                        {typedField("point", Text::tr("Control point"), FieldType::Point), point, change});
}

void addAllSplineCommands(Editor& editor) {
    addSplineCommands(editor);
    addPointFileCommands(editor);
}

} // namespace

template <>
const KindEditing<Spline>& editingOf() {
    static const KindEditing<Spline> editing{
        .icon = "curve",
        .noun = splineNoun,
        .plural = Text::tr("Patches and curves: %1"),
        .setCommand = "patch set",
        .addCommands = addAllSplineCommands,
        .searchWord = &Spline::material,
        .bounds = bareCurveBounds,
        .pick = distanceToLine,
        .linkEnd = [](const Spline& spline) { return evaluate(spline, 0).position; },
        .mark = markSplines,
        .inspect = addControlPointRow,
        .menu = {"tool curve", "net insert-column", "net remove-column", "arrange along"},
    };
    return editing;
}

} // namespace corbel
