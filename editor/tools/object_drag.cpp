#include "tools/object_drag.h"

#include "core/text.h"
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
    std::erase_if(ids, [&](ObjectId id) { return !placementOf(world, id); });
    return ids;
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

/// Points a spot light at whatever the pointer is on.
Gesture aimGesture(const Light& light) {
    return {.title = Text::tr("Aim Light"),
            .hint = Text::tr("Point at what it should light  ·  Esc: cancel"),
            .plan = [=](const Pointer& now) {
                if (!now.dragged) {
                    return Preview{};
                }
                const Vec3 way = now.aim.point - light.position;
                const Arguments aim{
                    {"ids", List{light.id}}, {"yaw", snapped(yawOf(way), 1)}, {"pitch", snapped(pitchOf(way), 1)}};
                return Preview{.calls = {{"light set", aim}}};
            }};
}

} // namespace

Gesture dragObject(Editor& editor, const Pointer& press) {
    const World& world = editor.document.committed();
    const ObjectId id = press.aim.object;
    Selection selection = editor.document.selection();
    if (press.control) {
        if (std::erase(selection.objects, id) == 0) {
            selection.objects.push_back(id);
        }
        return {.plan = [selection](const Pointer&) { return Preview{.selection = selection}; }};
    }
    const std::vector<ObjectId> ids = selection.has(id) ? placedAmong(world, selection.objects) : std::vector{id};
    const Vec3 start = placementOf(world, id)->position;

    const std::optional<Gap> under = nearestGap(world, start);

    const bool standing = world.find<Entity>(id) && under && std::abs(under->floor - start.y) < 0.01;
    return moveGesture(world, ids, press.shift, [=, &world](const Pointer& now) {
        const Vec3 free = start + dragOverGround(press, now, start);
        Vec3 target = now.control ? snapped(free)
                                  : alignedWithObjects(world, free, snapped(free, placingSnap), placingSnap / 2, ids);
        const std::optional<Gap> gap =
            standing ? nearestGap(world, atHeight(ground(target), start.y + 0.5)) : std::nullopt;
        target.y = (gap ? snapped(gap->floor) : start.y) + now.wheel * (now.control ? fineStep : coarseStep);
        return target - start;
    });
}

std::vector<Grip> objectGrips(Editor& editor, const PickRay& pick) {
    const World& world = editor.world();
    const std::vector<ObjectId> ids = placedAmong(world, editor.document.selection().objects);
    if (ids.empty()) {
        return {};
    }
    const Placement pivot = *placementOf(world, ids[0]);
    const Vec3 centre = pivot.position;
    const double arm = pick.pixelAt(centre) * (pick.fromPlan() ? 40 : 64);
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
    const Light* light = world.find<Light>(ids[0]);
    if (light && light->kind != LightKind::Point) {
        grips.push_back({centre + heading(light->yaw, light->pitch) * arm * 1.5, selectedColour,
                         Text::tr("Drag: aim the light"), [spot = *light](const Pointer&) { return aimGesture(spot); },
                         centre});
    } else if (!light) {
        grips.push_back({centre + heading(pivot.yaw) * arm * 1.5, selectedColour, Text::tr("Drag: turn"),
                         [=](const Pointer&) { return turnGesture(ids, pivot, centre); }, centre});
    }
    return grips;
}

} // namespace corbel
