#include "tools/gizmo.h"

#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "prefabs/instance_cells.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"
#include "tools/object_drag.h"

#include <QLocale>

namespace corbel {

namespace {

constexpr double scaleStep = 0.1;

double armLength(const PickRay& view, const Vec3& centre) {
    const double pixels = view.isParallel() ? 40 : 64;
    return view.pixelAt(centre) * pixels;
}

struct Gizmo {
    std::vector<ObjectId> ids;
    Vec3 centre;
    glm::dmat3 axes{1};
    bool isLocal = false;
    /// Then it moves by whole cells and turns by quarters, whatever the settings.
    bool holdsCells = false;
    double moveStep = 0;
    double turnStep = 0;
    double arm = 0;
    Vec3 sight; ///< From the viewer to the centre, of unit length.

    bool isSeenEndOn(int axis) const { return std::abs(glm::dot(axes[axis], sight)) > 0.98; }
    /// Of the plane that is square to an axis.
    bool isSeenEdgeOn(int axis) const { return std::abs(glm::dot(axes[axis], sight)) < 0.15; }

    double snappedMove(int axis, double metres, const Pointer& now) const {
        const double step = now.control ? 0.001 : moveStep;
        if (isLocal || holdsCells || ids.size() > 1) { // These have no one place that belongs on the grid.
            return snapped(metres, step);
        }
        return snapped(centre[axis] + metres, step) - centre[axis];
    }

    /// Where the pointer is on the plane through the centre that is square to an axis, from the centre.
    std::optional<Vec3> onPlane(int axis, const Pointer& pointer) const {
        const Ray& ray = pointer.pick.ray;
        const double distance = glm::dot(centre - ray.origin, axes[axis]) / glm::dot(ray.direction, axes[axis]);
        if (!std::isfinite(distance) || (!pointer.pick.isParallel() && (distance < 0 || distance > heightLimit))) {
            return std::nullopt;
        }
        return ray.at(distance) - centre;
    }
};

QString gizmoHint() {
    return Text::tr("Type a number: exactly that  ·  Ctrl: no snapping  ·  Esc: cancel");
}

/// A shaft and a head, which faces the viewer.
std::vector<Vec3> arrowAlong(const Gizmo& gizmo, int axis) {
    const Vec3 way = gizmo.axes[axis] * gizmo.arm;
    const Vec3 across = glm::normalize(glm::cross(way, gizmo.sight)) * gizmo.arm * 0.08;
    const Vec3 tip = gizmo.centre + way * 1.1;
    const Vec3 neck = gizmo.centre + way * 0.88;
    return {gizmo.centre + way * 0.3, neck, neck + across, tip, neck - across, neck, tip};
}

/// Between the two other axes.
Grip planeGrip(const Gizmo& gizmo, int axis, const QString& hint, std::function<Gesture(const Pointer&)> start) {
    const Vec3 u = gizmo.axes[(axis + 1) % 3] * gizmo.arm;
    const Vec3 v = gizmo.axes[(axis + 2) % 3] * gizmo.arm;
    const auto at = [&](double alongU, double alongV) { return gizmo.centre + u * alongU + v * alongV; };
    constexpr double inner = 0.38;
    constexpr double outer = 0.56;
    return {.point = at((inner + outer) / 2, (inner + outer) / 2),
            .colour = axisColours[axis],
            .hint = hint,
            .start = std::move(start),
            .line = {at(inner, inner), at(outer, inner), at(outer, outer), at(inner, outer), at(inner, inner)}};
}

Gesture moveAlongAxis(const World& world, const Gizmo& gizmo, int axis, const Pointer& press) {
    Gesture gesture = moveGesture(world, gizmo.ids, press.shift, [=](const Pointer& now) {
        const double dragged = gizmo.snappedMove(axis, dragAlong(press, now, gizmo.centre, gizmo.axes[axis]), now);
        return gizmo.axes[axis] * now.typed.value_or(dragged) + Vec3(0, now.wheel * coarseStep, 0);
    });
    gesture.hint = gizmoHint();
    gesture.takesNumber = true;
    return gesture;
}

Gesture moveInPlane(const World& world, const Gizmo& gizmo, int axis, const Pointer& press) {
    return moveGesture(world, gizmo.ids, press.shift, [=, last = Vec3()](const Pointer& now) mutable {
        const std::optional<Vec3> from = gizmo.onPlane(axis, press);
        if (const std::optional<Vec3> to = gizmo.onPlane(axis, now); from && to) {
            last = {};
            for (const int along : {(axis + 1) % 3, (axis + 2) % 3}) {
                last += gizmo.axes[along] * gizmo.snappedMove(along, glm::dot(*to - *from, gizmo.axes[along]), now);
            }
        }
        return last + Vec3(0, now.wheel * coarseStep, 0);
    });
}

void addMoveGrips(std::vector<Grip>& grips, const Editor& editor, const Gizmo& gizmo, GizmoExtent extent) {
    for (const int axis : {0, 1, 2}) {
        if (!gizmo.isSeenEndOn(axis)) {
            grips.push_back(
                {.point = gizmo.centre + gizmo.axes[axis] * gizmo.arm,
                 .colour = axisColours[axis],
                 .hint = Text::tr("Drag: move along this axis  ·  Shift + drag: clone"),
                 .start = [&editor, gizmo,
                           axis](const Pointer& press) { return moveAlongAxis(editor.world(), gizmo, axis, press); },
                 .line = arrowAlong(gizmo, axis)});
        }
        if (!gizmo.isSeenEdgeOn(axis) && extent == GizmoExtent::Whole) {
            grips.push_back(planeGrip(gizmo, axis, Text::tr("Drag: move in this plane  ·  Shift + drag: clone"),
                                      [&editor, gizmo, axis](const Pointer& press) {
                                          return moveInPlane(editor.world(), gizmo, axis, press);
                                      }));
        }
    }
}

/// Turns each object where it stands, so that the first one faces the pointer.
Grip headingGrip(const Gizmo& gizmo, const Placement& first, const PickRay& view) {
    const auto plan = [gizmo, first](const Pointer& now) {
        const double pointed = yawOf(pointOnLevel(now.pick, first.position.y) - first.position);
        const double step = now.control && !gizmo.holdsCells ? 1 : gizmo.turnStep;
        const double yaw = now.dragged ? now.typed.value_or(snapped(pointed, step)) : first.yaw;
        Preview preview{{{"object turn", {{"ids", listOf(gizmo.ids)}, {"degrees", yaw - first.yaw}}}}};
        preview.overlay.labels.push_back({first.position, QLocale().toString(yaw) + u'°'});
        return preview;
    };
    return {.point = first.position + heading(first.yaw) * turnGripDistance(view, first.position),
            .colour = selectedColour,
            .hint = Text::tr("Drag: turn"),
            .start =
                [plan](const Pointer&) {
                    return Gesture{.title = Text::tr("Turn"), .hint = gizmoHint(), .plan = plan, .takesNumber = true};
                },
            .stem = first.position};
}

double degreesDragged(const Gizmo& gizmo, int axis, const Pointer& press, const Pointer& now) {
    const std::optional<Vec3> from = gizmo.onPlane(axis, press);
    const std::optional<Vec3> to = gizmo.onPlane(axis, now);
    if (from && to && !gizmo.isSeenEdgeOn(axis)) {
        return glm::degrees(std::atan2(glm::dot(glm::cross(*from, *to), gizmo.axes[axis]), glm::dot(*from, *to)));
    }
    // Seen edge on, the ring is a line, and its near side follows the pointer.
    const Vec3 nearSideWay = glm::normalize(glm::cross(gizmo.sight, gizmo.axes[axis]));
    return glm::degrees(dragAlong(press, now, gizmo.centre, nearSideWay) / gizmo.arm);
}

Preview rotatedAbout(const Gizmo& gizmo, int axis, const Pointer& press, const Pointer& now) {
    if (!now.dragged) {
        return {};
    }
    const double step = now.control && !gizmo.holdsCells ? 0.1 : gizmo.turnStep;
    const double degrees = now.typed.value_or(snapped(degreesDragged(gizmo, axis, press, now), step));
    Preview preview{{{"object rotate",
                      {{"ids", listOf(gizmo.ids)},
                       {"axis", QString(QChar("xyz"[axis]))},
                       {"degrees", degrees},
                       {"about", gizmo.centre},
                       {"local", gizmo.isLocal}}}}};
    preview.overlay.labels.push_back({gizmo.centre, QLocale().toString(degrees) + u'°'});
    return preview;
}

void addRotateGrips(std::vector<Grip>& grips, const Gizmo& gizmo, const PickRay& view) {
    for (const int axis : {0, 1, 2}) {
        if ((gizmo.holdsCells && axis != 1) || (view.fromPlan() && gizmo.isSeenEdgeOn(axis))) {
            continue;
        }
        const auto start = [gizmo, axis](const Pointer& press) {
            return Gesture{.title = Text::tr("Rotate"),
                           .hint = gizmoHint(),
                           .plan = std::bind_front(rotatedAbout, gizmo, axis, press),
                           .takesNumber = true};
        };
        const double radius = gizmo.arm * 1.1;
        grips.push_back({.point = gizmo.centre,
                         .colour = axisColours[axis],
                         .hint = Text::tr("Drag: rotate about this axis"),
                         .start = start,
                         .line = circlePoints(gizmo.centre, gizmo.axes[(axis + 1) % 3] * radius,
                                              gizmo.axes[(axis + 2) % 3] * radius)});
    }
}

/// `along` is 1 for each axis that is scaled. Dragging `way` by the length of an arm doubles the size.
Preview scaledAlong(const Gizmo& gizmo, const Vec3& along, const Vec3& way, const Pointer& press, const Pointer& now) {
    if (!now.dragged) {
        return {};
    }
    const double step = now.control ? 0.01 : scaleStep;
    const double dragged = std::max(snapped(1 + dragAlong(press, now, gizmo.centre, way) / gizmo.arm, step), step);
    const double factor = now.typed.value_or(dragged);
    const Vec3 by = glm::mix(Vec3(1), Vec3(factor), along);
    Preview preview{{{"object scale",
                      {{"ids", listOf(gizmo.ids)}, {"by", by}, {"about", gizmo.centre}, {"local", gizmo.isLocal}}}}};
    preview.overlay.labels.push_back({gizmo.centre, u'×' + QLocale().toString(factor)});
    return preview;
}

void addScaleGrips(std::vector<Grip>& grips, const Gizmo& gizmo) {
    const auto scaling = [&](const Vec3& along, const Vec3& way) {
        return [gizmo, along, way](const Pointer& press) {
            return Gesture{.title = Text::tr("Scale"),
                           .hint = gizmoHint(),
                           .plan = std::bind_front(scaledAlong, gizmo, along, way, press),
                           .takesNumber = true};
        };
    };
    for (const int axis : {0, 1, 2}) {
        const Vec3 own = glm::dmat3(1)[axis];
        if (!gizmo.isSeenEndOn(axis)) {
            grips.push_back({.point = gizmo.centre + gizmo.axes[axis] * gizmo.arm,
                             .colour = axisColours[axis],
                             .hint = Text::tr("Drag: scale along this axis"),
                             .start = scaling(own, gizmo.axes[axis]),
                             .stem = gizmo.centre});
        }
        if (!gizmo.isSeenEdgeOn(axis)) {
            grips.push_back(planeGrip(gizmo, axis, Text::tr("Drag: scale in this plane"),
                                      scaling(1.0 - own, glm::normalize(gizmo.axes * (1.0 - own)))));
        }
    }
    // dragAlong() takes a line that is seen end on to run up the screen.
    grips.push_back({.point = gizmo.centre,
                     .colour = guideColour,
                     .hint = Text::tr("Drag up or down: scale evenly"),
                     .start = scaling(Vec3(1), gizmo.sight)});
}

} // namespace

std::vector<Field> gizmoOptions() {
    return {
        titledChoiceField("gizmo", Text::tr("Gizmo"),
                          {{"move", Text::tr("Move")}, {"rotate", Text::tr("Rotate")}, {"scale", Text::tr("Scale")}})
            .optional("move"),
        titledChoiceField("axes", Text::tr("Axes"), {{"world", Text::tr("World")}, {"local", Text::tr("Local")}})
            .optional("world"),
        numberField("step", Text::tr("Step"), 0.001, 100, Text::tr("m"), 0.05).optional(placingSnap),
        numberField("angle", Text::tr("Angle"), 0.1, 90, QStringLiteral("°"), 5).optional(15.0)};
}

double turnGripDistance(const PickRay& view, const Vec3& centre) {
    return armLength(view, centre) * 1.5;
}

std::vector<Grip> gizmoGrips(Editor& editor, const Arguments& settings, GizmoExtent extent, const PickRay& view) {
    const World& world = editor.world();
    Gizmo gizmo{.ids = outermostOf(world, movableAmong(world, editor.document.selection().objects))};
    if (gizmo.ids.empty()) {
        return {};
    }
    gizmo.centre = sharedPivotOf(world, gizmo.ids);
    if (!view.isParallel() && glm::distance(gizmo.centre, view.ray.origin) < 0.01) {
        return {};
    }
    gizmo.holdsCells = !cellHoldersAmong(world, gizmo.ids).empty();
    gizmo.isLocal = settings["axes"] == "local" && !gizmo.holdsCells;
    gizmo.axes = gizmo.isLocal ? axesOf(world, gizmo.ids[0]) : glm::dmat3(1);
    gizmo.moveStep = gizmo.holdsCells ? world.cellSize() : settings["step"].number();
    gizmo.turnStep = gizmo.holdsCells ? 90 : settings["angle"].number();
    gizmo.arm = armLength(view, gizmo.centre);
    gizmo.sight = view.isParallel() ? view.ray.direction : glm::normalize(gizmo.centre - view.ray.origin);

    std::vector<Grip> grips;
    const Value mode = extent == GizmoExtent::Whole ? settings["gizmo"] : Value("move");
    if (mode == "rotate") {
        addRotateGrips(grips, gizmo, view);
    } else if (mode == "scale" && !gizmo.holdsCells) {
        addScaleGrips(grips, gizmo);
    } else {
        addMoveGrips(grips, editor, gizmo, extent);
        visitWithEditing(world, gizmo.ids[0], [&](const auto& editing, const auto&) {
            if (editing.hasTurnGrip) {
                grips.push_back(headingGrip(gizmo, *placementOf(world, gizmo.ids[0]), view));
            }
        });
    }
    return grips;
}

} // namespace corbel
