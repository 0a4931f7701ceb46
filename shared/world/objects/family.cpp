#include "world/objects/family.h"
#include "world/spans.h"

#include <set>
#include <unordered_set>

namespace corbel {

namespace {

using IdSet = std::unordered_set<ObjectId>;

bool liesUnderAny(const World& world, ObjectId id, const IdSet& parents) {
    return std::ranges::any_of(ancestorsOf(world, id), [&](ObjectId ancestor) { return parents.contains(ancestor); });
}

std::vector<ObjectId> objectsWithParents(const World& world) {
    std::vector<ObjectId> ids;
    world.forEachObject([&](const Object& object) {
        if (object.parent != 0) {
            ids.push_back(object.id);
        }
    });
    return ids;
}

bool isNestedTooDeeply(const World& world, ObjectId id) {
    return std::ssize(ancestorsOf(world, id)) > nestingLimit;
}

/// Whether it only stands for its members.
bool hasNoBody(const World& world, ObjectId id) {
    return anchorOf(world, id) == Anchor::Members && cellsHeldBy(world, id).empty();
}

/// Without those of its members.
Vec3 ownPivotOf(const World& world, ObjectId id) {
    Vec3 pivot;
    world.visitObject(id, [&](const auto& object) { pivot = object.pivot(world.settings()); });
    if (!cellsHeldBy(world, id).empty()) {
        if (const std::optional<Gap> gap = nearestGap(world, pivot)) {
            pivot.y = snapped(gap->floor);
        }
    }
    return pivot;
}

} // namespace

Anchor anchorOf(const World& world, ObjectId id) {
    Anchor anchor = Anchor::Point;
    world.visitObject(id, [&]<typename T>(const T&) { anchor = T::anchor; });
    return anchor;
}

bool isMovable(const World& world, ObjectId id) {
    const Anchor anchor = anchorOf(world, id);
    return anchor == Anchor::Point || anchor == Anchor::Members;
}

bool canHaveChildren(const World& world, ObjectId id) {
    bool can = false;
    world.visitObject(id, [&]<typename T>(const T&) { can = T::anchor == Anchor::Members || T::carries; });
    return can;
}

bool canCarrySolids(const World& world, ObjectId id) {
    bool can = false;
    world.visitObject(id, [&]<typename T>(const T&) { can = T::carries && !Builds<T>; });
    return can;
}

CellRect cellsHeldBy(const World& world, ObjectId id) {
    CellRect cells;
    world.visitObject(id, [&](const auto& object) { cells = object.heldCells(); });
    return cells;
}

std::vector<ObjectId> ancestorsOf(const World& world, ObjectId id) {
    std::vector<ObjectId> ancestors;
    const Object* object = world.header(id);
    // Stopping just past the limit lets the checks below use this on a circle.
    while (object && object->parent != 0 && std::ssize(ancestors) <= nestingLimit) {
        ancestors.push_back(object->parent);
        object = world.header(object->parent);
    }
    return ancestors;
}

bool liesUnder(const World& world, ObjectId id, ObjectId ancestor) {
    return std::ranges::count(ancestorsOf(world, id), ancestor) > 0;
}

std::vector<ObjectId> withDescendants(const World& world, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> all;
    IdSet given;
    std::ranges::copy_if(ids, std::back_inserter(all), [&](ObjectId id) { return given.insert(id).second; });
    const auto asked = std::ssize(all);
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const ObjectId child : world.childrenOf(all[index])) {
            if (given.insert(child).second) {
                all.push_back(child);
            }
        }
    }
    std::sort(all.begin() + asked, all.end());
    return all;
}

std::vector<ObjectId> outermostOf(const World& world, const std::vector<ObjectId>& ids) {
    const IdSet given(ids.begin(), ids.end());
    IdSet taken;
    std::vector<ObjectId> outermost;
    for (const ObjectId id : ids) {
        if (!liesUnderAny(world, id, given) && taken.insert(id).second) {
            outermost.push_back(id);
        }
    }
    return outermost;
}

Result<> checkFamilies(const World& world) {
    for (const ObjectId id : objectsWithParents(world)) {
        if (isNestedTooDeeply(world, id)) {
            return fail(Text::tr("Objects can lie at most %1 deep inside others, and never inside themselves.")
                            .arg(nestingLimit));
        }
    }
    return {};
}

void mendFamilies(World& world) {
    const auto orphanWhere = [&](const auto& isWrong) {
        for (const ObjectId id : objectsWithParents(world)) {
            if (isWrong(id)) {
                world.changeObject(id, [](Object& object) { object.parent = 0; });
            }
        }
    };
    orphanWhere([&](ObjectId id) { return !canHaveChildren(world, world.header(id)->parent); });
    orphanWhere([&](ObjectId id) { return anchorOf(world, id) == Anchor::Nowhere; });
    // Circles are cut first, so that what merely hangs from one keeps its parent.
    orphanWhere([&](ObjectId id) { return liesUnder(world, id, id); });
    orphanWhere([&](ObjectId id) { return isNestedTooDeeply(world, id); });
}

void removeEmptyParents(World& world) {
    const auto isHollow = [&](const auto& self, ObjectId id, int depth) -> bool {
        return depth <= nestingLimit && hasNoBody(world, id) &&
               std::ranges::all_of(world.childrenOf(id), [&](ObjectId child) { return self(self, child, depth + 1); });
    };
    std::vector<ObjectId> empty;
    Kinds::forEach([&]<typename T>() {
        if constexpr (T::anchor == Anchor::Members) {
            for (const T& object : world.all<T>()) {
                if (isHollow(isHollow, object.id, 0)) {
                    empty.push_back(object.id);
                }
            }
        }
    });
    world.remove(empty);
}

Vec3 pivotOf(const World& world, ObjectId id) {
    if (!hasNoBody(world, id)) {
        return ownPivotOf(world, id);
    }
    // Under the mean of its members, which turning them about it leaves where it is.
    Vec2 sum;
    double lowest = infinity;
    double count = 0;
    for (const ObjectId member : withDescendants(world, {id})) {
        if (!hasNoBody(world, member)) {
            const Vec3 pivot = ownPivotOf(world, member);
            sum += ground(pivot);
            lowest = std::min(lowest, pivot.y);
            ++count;
        }
    }
    return count == 0 ? Vec3() : atHeight(sum / count, lowest);
}

std::vector<ObjectId> contentsOf(const World& world, const Region& area) {
    std::vector<ObjectId> ids;
    std::set<ObjectId> parents;
    std::set<ObjectId> partlyOutside;
    world.forEachObject([&]<typename T>(const T& object) {
        if (T::anchor == Anchor::Nowhere || (T::anchor == Anchor::Members && object.heldCells().empty())) {
            return;
        }
        bool isInside = false;
        if constexpr (T::anchor == Anchor::Cells) {
            isInside = Region(object.area).without(area).empty();
        } else if constexpr (T::anchor == Anchor::Members) {
            isInside = area.bounds().contains(object.heldCells()) && !area.intersected(object.heldCells()).empty();
        } else {
            isInside = area.contains(world.cellAt(object.pivot(world.settings())));
        }
        std::set<ObjectId>& noted = isInside ? parents : partlyOutside;
        if (T::anchor == Anchor::Members) {
            noted.insert(object.id);
        } else if (isInside) {
            ids.push_back(object.id);
        }
        for (const ObjectId ancestor : ancestorsOf(world, object.id)) {
            if (anchorOf(world, ancestor) == Anchor::Members) {
                noted.insert(ancestor);
            }
        }
    });
    std::ranges::set_difference(parents, partlyOutside, std::back_inserter(ids));
    return ids;
}

std::vector<ObjectId> objectsIn(const World& world, const Region& area) {
    std::vector<ObjectId> ids = contentsOf(world, area);
    std::erase_if(ids, [&](ObjectId id) { return anchorOf(world, id) != Anchor::Point; });
    return ids;
}

void transformObjects(World& world, const std::vector<ObjectId>& ids, const Motion& motion) {
    for (const ObjectId id : withDescendants(world, ids)) {
        if (isMovable(world, id)) {
            world.changeObject(id, [&](auto& object) { object.transform(motion); });
        }
    }
}

void transformAllObjects(World& world, const Motion& motion) {
    const World before = world;
    before.forEachObject([&](auto object) {
        object.transform(motion);
        world.put(std::move(object));
    });
}

} // namespace corbel
