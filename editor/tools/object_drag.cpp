#include "tools/object_drag.h"

#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/view/target.h"
#include "prefabs/instance_cells.h"
#include "tools/drag_math.h"
#include "tools/guides.h"

#include <numeric>

namespace corbel {

namespace {

/// `callFor(pointer, ids)` moves the objects, or their clones.
Gesture draggingGesture(const World& world, const std::vector<ObjectId>& ids, bool clone,
                        std::function<std::optional<Call>(const Pointer&, const std::vector<ObjectId>&)> callFor) {
    std::vector<ObjectId> moved = ids;
    if (clone) {
        std::iota(moved.begin(), moved.end(), world.nextId());
    }
    const auto plan = [=, callFor = std::move(callFor)](const Pointer& now) {
        const std::optional<Call> call = now.dragged ? callFor(now, moved) : std::nullopt;
        Preview preview{.selection = Selection{.objects = call ? moved : ids}};
        if (call && clone) {
            preview.calls.push_back({"object clone", {{"ids", listOf(ids)}}});
        }
        if (call) {
            preview.calls.push_back(*call);
        }
        return preview;
    };
    return {.title = clone ? Text::tr("Clone") : Text::tr("Move"),
            .hint = Text::tr("Wheel: raise  ·  Ctrl: no snapping  ·  Esc: cancel"),
            .plan = plan,
            .showsGuides = true};
}

std::vector<ObjectId> sortedWithDescendants(const World& world, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> all = withDescendants(world, ids);
    std::ranges::sort(all);
    return all;
}

/// The first of `ids` stands on whatever the pointer is on, and leans as that does.
Gesture dragOverSurfaces(const Editor& editor, const std::vector<ObjectId>& ids, double step, bool clone) {
    const World& world = editor.document.committed();
    const auto callFor = [&editor, &world, step, moving = sortedWithDescendants(world, ids)](
                             const Pointer& now, const std::vector<ObjectId>& moved) -> std::optional<Call> {
        const auto isOther = [&](const ObjectSurface& surface) {
            return surface.canBeStoodOn() && !std::ranges::binary_search(moving, surface.owner);
        };
        const std::optional<SurfaceHit> hit =
            firstSurface(editor.surfacesOf(world), editor.hiding(), now.pick.ray, isOther);
        if (!hit) {
            return std::nullopt;
        }
        const Vec3 point = snapped(snappedOnPlane(hit->point, hit->normal, now.control ? 0.001 : step));
        return Call{"object stand", {{"ids", listOf(moved)}, {"point", point}, {"normal", storedPoint(hit->normal)}}};
    };
    Gesture gesture = draggingGesture(world, ids, clone, callFor);
    gesture.hint = Text::tr("Ctrl: no snapping  ·  Esc: cancel");
    return gesture;
}

/// `grabbed` is the one of `ids` that was pressed.
Gesture dragOverFloor(const Editor& editor, const std::vector<ObjectId>& ids, ObjectId grabbed, double step,
                      const Pointer& press) {
    const World& world = editor.document.committed();
    const Vec3 start = pivotOf(world, grabbed);
    const std::vector<ObjectId> moving = sortedWithDescendants(world, ids);
    const auto groundAt = [&editor, &world, moving](const Vec3& point) {
        return groundUnder(world, editor.surfacesOf(world), point, moving);
    };
    bool isStanding = std::abs(groundAt(start).value_or(infinity) - start.y) < 0.01;
    visitWithEditing(world, grabbed,
                     [&](const auto& editing, const auto&) { isStanding = isStanding && editing.followsFloor; });
    const bool holdsCells = !cellHoldersAmong(world, ids).empty();
    return moveGesture(world, ids, press.shift, [=, &world](const Pointer& now) {
        constexpr double climbs = 0.5; // Metres.
        const Vec3 free = start + dragOverGround(press, now, start);
        Vec3 target = snapped(free);
        if (holdsCells) {
            target = start + snapped(free - start, world.cellSize());
        } else if (!now.control) {
            target = alignedWithObjects(world, free, snapped(free, step), step / 2, moving);
        }
        target.y = start.y;
        if (isStanding && !holdsCells) {
            target.y = snapped(groundAt(target + Vec3(0, climbs, 0)).value_or(start.y));
        }
        target.y += now.wheel * (now.control ? fineStep : coarseStep);
        return target - start;
    });
}

} // namespace

Gesture moveGesture(const World& world, const std::vector<ObjectId>& ids, bool clone,
                    std::function<Vec3(const Pointer&)> offset) {
    return draggingGesture(world, ids, clone,
                           [offset = std::move(offset)](const Pointer& now, const std::vector<ObjectId>& moved) {
                               return Call{"object move", {{"ids", listOf(moved)}, {"by", storedPoint(offset(now))}}};
                           });
}

Gesture dragObject(Editor& editor, const Arguments& settings, const Pointer& press) {
    const ObjectId id = clickedObject(editor, press.aim.object);
    Selection selection = editor.document.selection();
    if (press.control) {
        if (std::erase(selection.objects, id) == 0) {
            selection.objects.push_back(id);
        }
        return {.plan = [selection](const Pointer&) { return Preview{.selection = selection}; }};
    }
    std::vector<ObjectId> ids = selection.has(id) ? movableAmong(editor.world(), selection.objects) : std::vector{id};
    const double step = settings["step"].number();
    if (!settings["lean"].flag()) {
        return dragOverFloor(editor, ids, id, step, press);
    }
    std::ranges::stable_partition(ids, [id](ObjectId other) { return other == id; });
    return dragOverSurfaces(editor, ids, step, press.shift);
}

} // namespace corbel
