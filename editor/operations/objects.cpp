#include "operations/objects.h"

#include "document/kind_editing.h"
#include "prefabs/instance_cells.h"
#include "prefabs/instance_members.h"
#include "world/objects/references.h"
#include "world/spans.h"

namespace corbel {

std::optional<Placement> placementOf(const World& world, ObjectId id) {
    if (!world.contains(id) || !isMovable(world, id)) {
        return std::nullopt;
    }
    Placement placement = *world.header(id);
    placement.position = pivotOf(world, id);
    return placement;
}

void place(World& world, ObjectId id, const Placement& placement) {
    if (const std::optional<Placement> now = placementOf(world, id)) {
        const Motion turn = Motion::about(now->position, rotationAbout({0, 1, 0}, placement.yaw - now->yaw));
        const Motion move = Motion::by(placement.position - now->position);
        moveObjects(world, {id}, {.matrix = move.matrix * turn.matrix}); // One whose cells cannot follow stays.
    }
}

Vec3 sharedPivotOf(const World& world, const std::vector<ObjectId>& ids) {
    Vec2 sum;
    double lowest = infinity;
    for (const ObjectId id : ids) {
        const Vec3 pivot = pivotOf(world, id);
        sum += ground(pivot);
        lowest = std::min(lowest, pivot.y);
    }
    return storedPoint(atHeight(sum / static_cast<double>(ids.size()), lowest));
}

glm::dmat3 axesOf(const World& world, ObjectId id) {
    while (anchorOf(world, id) == Anchor::Members && world.header(id)->axes() == glm::dmat3(1) &&
           cellsHeldBy(world, id).empty() && !world.childrenOf(id).empty()) {
        id = world.childrenOf(id).front();
    }
    return world.header(id)->axes();
}

std::vector<ObjectId> movableAmong(const World& world, std::vector<ObjectId> ids) {
    std::erase_if(ids, [&](ObjectId id) { return !isMovable(world, id); });
    return ids;
}

Result<Value> runAndSelect(Editor& editor, Call call) {
    return editor.run(std::move(call)).map([&](const Value& made) {
        editor.document.select({.objects = made.is<List>() ? idsOf(made) : std::vector{made.id()}});
        return made;
    });
}

QString titleOf(const World& world, ObjectId id) {
    QString title;
    visitWithEditing(world, id, [&](const auto& editing, const auto& object) {
        title = object.name;
        if (title.isEmpty()) {
            title = Text::tr("%1 %2").arg(editing.noun(world, object), QString::number(shortIdOf(id)));
        }
    });
    return title;
}

Box boundsOf(const Editor& editor, const World& world, const std::vector<ObjectId>& ids, Fit fit) {
    const Surfaces& surfaces = editor.surfacesOf(world);
    Box box;
    for (const ObjectId id : withDescendants(world, ids)) {
        // An unseen box has a marker too, which may be the larger.
        const std::span<const ObjectSurface> own = surfaces.of(id);
        const bool hasUnseenBox = std::ranges::count(own, Shown::Never, &ObjectSurface::shown) > 0;
        for (const ObjectSurface& surface : own) {
            if (!hasUnseenBox || surface.shown == Shown::Never) {
                box.add(fit == Fit::Exact ? surface.exactBounds() : surface.bounds);
            }
        }
        visitWithEditing(world, id, [&](const auto& editing, const auto& object) {
            if (editing.bounds) {
                box.add(editing.bounds(world, object));
            }
        });
    }
    return box;
}

std::optional<double> groundUnder(const World& world, const Surfaces& surfaces, const Vec3& point,
                                  const std::vector<ObjectId>& except) {
    constexpr double leeway = 0.002; // What stands on a surface may be a rounding under it.
    const std::optional<Gap> gap = nearestGap(world, point);
    const double reach = gap ? point.y + leeway - gap->floor : infinity;
    const auto counts = [&](const ObjectSurface& surface) {
        return surface.canBeStoodOn() && !std::ranges::binary_search(except, surface.owner);
    };
    if (const std::optional<SurfaceHit> hit =
            surfaces.castRay({point + Vec3(0, leeway, 0), {0, -1, 0}}, reach, counts)) {
        return snapped(hit->point.y);
    }
    if (!gap) {
        return std::nullopt;
    }
    return gap->floor;
}

Error noSuchObject(ObjectId id) {
    return {
        Text::tr("There is no such object with the id %1. Check the id, and that it has not been deleted.").arg(id)};
}

Result<std::vector<ObjectId>> idsFrom(const World& world, const Value& ids) {
    for (const Value& id : ids.list()) {
        if (!world.contains(id.id())) {
            return fail(noSuchObject(id.id()));
        }
    }
    return idsOf(ids);
}

Result<> checkRoomForCopies(const World& world, const World& source, const std::vector<ObjectId>& ids) {
    std::size_t most = 0;
    Kinds::forEach([&]<typename T>() {
        const auto copies = std::ranges::count_if(ids, [&](ObjectId id) { return source.find<T>(id) != nullptr; });
        most = std::max(most, world.all<T>().size() + copies);
    });
    return checkObjectRoom(most);
}

void relinkCopies(World& world, const std::map<ObjectId, ObjectId>& copies, bool keepOthers) {
    for (const auto& [original, copy] : copies) {
        relinkObject(world, copy, [&](ObjectId id) -> ObjectId {
            if (const auto copied = copies.find(id); copied != copies.end()) {
                return copied->second;
            }
            return keepOthers ? id : 0;
        });
    }
}

void settleCopies(World& world, const std::map<ObjectId, ObjectId>& copies, bool keepOthers) {
    relinkCopies(world, copies, keepOthers);
    std::vector<ObjectId> ids;
    std::ranges::transform(copies, std::back_inserter(ids), [](const auto& entry) { return entry.second; });
    keepOriginsAmong(world, ids);
}

std::vector<ObjectId> copiedWith(const World& world, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> held = withDescendants(world, cellHoldersAmong(world, ids));
    std::ranges::sort(held);
    std::vector<ObjectId> all = withDescendants(world, ids);
    std::erase_if(all, [&](ObjectId id) { return !isMovable(world, id) && !std::ranges::binary_search(held, id); });
    return all;
}

std::vector<ObjectId> distinctIdsOf(const Value& ids) {
    const std::vector<ObjectId> given = idsOf(ids);
    const std::set<ObjectId> distinct(given.begin(), given.end());
    return {distinct.begin(), distinct.end()};
}

} // namespace corbel
