#include "operations/view/target.h"

#include "operations/arranging/repeat_copies.h"
#include "world/objects/family.h"

#include <set>

namespace corbel {

Region targetCells(const Editor& editor) {
    const Region& selected = editor.document.selection().cells;
    const Aim& aim = editor.aim;
    const bool inside = !aim.cell || selected.contains(*aim.cell) || (aim.hit && selected.contains(aim.hit->face.cell));
    return inside ? selected : Region(CellRect::of(*aim.cell));
}

std::optional<SurfaceTarget> surfaceAt(const World& world, const Aim& aim) {
    if (!aim.hit || !aim.cell) {
        return std::nullopt;
    }
    const Face& face = aim.hit->face;
    const auto target = [&](CellPos pos, bool ceiling, int slab, int half) {
        return SurfaceTarget{CellRect::of(pos), {ceiling, slab, world.cell(pos).split() ? half : -1}, pos};
    };
    if (!face.isWall() || face.kind == FaceKind::SlabEdge) {
        return target(face.cell, face.kind == FaceKind::Ceiling, face.slab, face.isWall() ? -1 : face.part);
    }
    // Just behind a wall lies either a gap above or below the point, or rock all the way.
    for (const double side : {-0.001, 0.001}) {
        const Vec3 probe = aim.point + aim.hit->normal * side;
        if (const std::optional<Gap> gap = nearestGap(world, probe)) {
            const CellPos pos = world.cellAt(probe);
            const bool ceiling = probe.y > (gap->floor + gap->ceiling) / 2;
            return target(pos, ceiling, ceiling ? gap->above : gap->below,
                          halfAtPoint(world.cell(pos).diagonal, ground(probe) / world.cellSize() - pos.point()));
        }
    }
    return std::nullopt;
}

std::optional<SurfaceTarget> wheelTarget(const Editor& editor) {
    std::optional<SurfaceTarget> target = surfaceAt(editor.document.committed(), editor.aim);
    const Region& selected = editor.document.selection().cells;
    if (target && selected.count() > 1 && selected.contains(target->aimed)) {
        target->area = selected;
        target->level.half = -1;
    }
    return target;
}

int nearestCorner(const World& world, const SurfaceTarget& target, const Vec3& point) {
    return std::ranges::min({0, 1, 2, 3}, {}, [&](int corner) {
        const bool usable =
            target.level.half < 0 || halfHasCorner(world.cell(target.aimed).diagonal, target.level.half, corner);
        const Vec2 gridPoint = (target.aimed + cornerSteps[corner]).point();
        return usable ? glm::distance(gridPoint, ground(point) / world.cellSize()) : infinity;
    });
}

std::vector<ObjectId> targetObjects(const Editor& editor) {
    const std::vector<ObjectId>& selected = editor.document.selection().objects;
    if (selected.empty() && editor.aim.object != 0) {
        return std::vector{clickedObject(editor, editor.aim.object)};
    }
    return selected;
}

ObjectId clickedObject(const Editor& editor, ObjectId id) {
    return clickedObjects(editor, {id})[0];
}

std::vector<ObjectId> clickedObjects(const Editor& editor, std::vector<ObjectId> ids) {
    const World& world = editor.world();
    if (std::ranges::all_of(ids, [&](ObjectId id) { return ancestorsOf(world, id).empty(); })) {
        return ids;
    }
    std::vector<ObjectId> inside = editor.document.selection().objects;
    inside.push_back(world.editing().openInstance);
    std::set<ObjectId> entered{world.editing().openInstance};
    for (const ObjectId id : inside) {
        std::ranges::copy(ancestorsOf(world, id), std::inserter(entered, entered.end()));
    }
    for (ObjectId& taken : ids) {
        for (const ObjectId ancestor : ancestorsOf(world, taken)) {
            if (entered.contains(ancestor)) {
                break;
            }
            if (anchorOf(world, ancestor) == Anchor::Members) { // A rider is taken without what it rides on.
                taken = ancestor;
            }
        }
        taken = originalOf(world, taken);
    }
    return ids;
}

} // namespace corbel
