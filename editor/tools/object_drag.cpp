#include "tools/object_drag.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/view/placing.h"
#include "operations/view/target.h"
#include "tools/drag_math.h"
#include "tools/guides.h"
#include "tools/highlights.h"

#include <numeric>

namespace corbel {

namespace {

std::vector<ObjectId> placedAmong(const World& world, std::vector<ObjectId> ids) {
    std::erase_if(ids, [&](ObjectId id) { return anchorOf(world, id) == Anchor::Cells; });
    return ids;
}

double moveGripDistance(const PickRay& view, const Vec3& centre) {
    const double pixels = view.fromPlan() ? 40 : 64;
    return view.pixelAt(centre) * pixels;
}

/// `offset(pointer)` says how far the objects have moved.
Gesture moveGesture(const World& world, const std::vector<ObjectId>& ids, bool clone,
                    const std::function<Vec3(const Pointer&)>& offset) {
    std::vector<ObjectId> moved = ids;
    if (clone) {
        std::iota(moved.begin(), moved.end(), world.nextId());
    }
    return {.title = clone ? Text::tr("Clone") : Text::tr("Move"),
            .hint = Text::tr("Wheel: raise  ·  Ctrl: no snapping  ·  Esc: cancel"),
            .plan =
                [=](const Pointer& now) {
                    Preview preview{.selection = Selection{.objects = now.dragged ? moved : ids}};
                    if (now.dragged && clone) {
                        preview.calls.push_back({"object clone", {{"ids", listOf(ids)}}});
                    }
                    if (now.dragged) {
                        preview.calls.push_back(
                            {"object move", {{"ids", listOf(moved)}, {"by", storedPoint(offset(now))}}});
                    }
                    return preview;
                },
            .showsGuides = true};
}

Gesture turnGesture(const std::vector<ObjectId>& ids, const Placement& pivot, const Vec3& centre) {
    return {
        .title = Text::tr("Turn"),
        .hint = Text::tr("Ctrl: no snapping  ·  Esc: cancel"),
        .plan = [=](const Pointer& now) {
            const double yaw = snapped(yawOf(pointOnLevel(now.pick, centre.y) - centre), now.control ? 1 : 15);
            Preview preview{{{"object turn", {{"ids", listOf(ids)}, {"degrees", now.dragged ? yaw - pivot.yaw : 0}}}}};
            preview.overlay.labels.push_back({centre, QString::number(now.dragged ? yaw : pivot.yaw) + u'°'});
            return preview;
        }};
}

} // namespace

Gesture dragObject(Editor& editor, const Pointer& press) {
    const World& world = editor.document.committed();
    const ObjectId id = clickedObject(editor, press.aim.object);
    Selection selection = editor.document.selection();
    if (press.control) {
        if (std::erase(selection.objects, id) == 0) {
            selection.objects.push_back(id);
        }
        return {.plan = [selection](const Pointer&) { return Preview{.selection = selection}; }};
    }
    const std::vector<ObjectId> ids = selection.has(id) ? placedAmong(world, selection.objects) : std::vector{id};
    const Vec3 start = pivotOf(world, id);
    std::vector<ObjectId> moving = withDescendants(world, ids);
    std::ranges::sort(moving);
    const auto groundAt = [&editor, &world, moving](const Vec3& point) {
        return groundUnder(world, editor.surfacesOf(world), point, moving);
    };
    bool isStanding = std::abs(groundAt(start).value_or(infinity) - start.y) < 0.01;
    visitWithEditing(world, id,
                     [&](const auto& editing, const auto&) { isStanding = isStanding && editing.followsFloor; });

    return moveGesture(world, ids, press.shift, [=, &world](const Pointer& now) {
        constexpr double climbs = 0.5; // Metres.
        const Vec3 free = start + dragOverGround(press, now, start);
        Vec3 target = snapped(free);
        if (!now.control) {
            target = alignedWithObjects(world, free, snapped(free, placingSnap), placingSnap / 2, moving);
        }
        target.y = start.y;
        if (isStanding) {
            target.y = snapped(groundAt(target + Vec3(0, climbs, 0)).value_or(start.y));
        }
        target.y += now.wheel * (now.control ? fineStep : coarseStep);
        return target - start;
    });
}

double turnGripDistance(const PickRay& view, const Vec3& centre) {
    return moveGripDistance(view, centre) * 1.5;
}

std::vector<Grip> objectGrips(Editor& editor, const PickRay& pick) {
    const World& world = editor.world();
    const std::vector<ObjectId> ids = placedAmong(world, editor.document.selection().objects);
    if (ids.empty()) {
        return {};
    }
    const Placement pivot = *placementOf(world, ids[0]);
    const Vec3 centre = pivot.position;
    const double arm = moveGripDistance(pick, centre);
    std::vector<Grip> grips;
    for (const int axis : {0, 1, 2}) {
        const Vec3 direction = glm::dmat3(1)[axis];
        const auto start = [=, &editor](const Pointer& press) {
            return moveGesture(editor.world(), ids, press.shift, [=](const Pointer& now) {
                const double reached = centre[axis] + dragAlong(press, now, centre, direction);
                return direction * (snapped(reached, now.control ? 0.001 : placingSnap) - centre[axis]) +
                       Vec3(0, now.wheel * coarseStep, 0);
            });
        };
        if (axis != 1 || !pick.fromPlan()) {
            grips.push_back({centre + direction * arm, axisColours[axis],
                             Text::tr("Drag: move along this axis  ·  Shift + drag: clone"), start, centre});
        }
    }
    bool turns = false;
    visitWithEditing(world, ids[0], [&](const auto& editing, const auto&) { turns = editing.hasTurnGrip; });
    if (turns) {
        grips.push_back({.point = centre + heading(pivot.yaw) * turnGripDistance(pick, centre),
                         .colour = selectedColour,
                         .hint = Text::tr("Drag: turn"),
                         .start = [=](const Pointer&) { return turnGesture(ids, pivot, centre); },
                         .stem = centre});
    }
    return grips;
}

} // namespace corbel
