#include "world/objects/family.h"

#include <set>
#include <unordered_set>

namespace corbel {

namespace {

using IdSet = std::unordered_set<ObjectId>;

bool liesUnder(const World& world, ObjectId id, const IdSet& parents) {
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

} // namespace

Anchor anchorOf(const World& world, ObjectId id) {
    Anchor anchor = Anchor::Point;
    world.visitObject(id, [&]<typename T>(const T&) { anchor = T::anchor; });
    return anchor;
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

std::vector<ObjectId> childrenOf(const World& world, ObjectId id) {
    std::vector<ObjectId> children;
    world.forEachObject([&](const Object& object) {
        if (object.parent == id) {
            children.push_back(object.id);
        }
    });
    std::ranges::sort(children);
    return children;
}

std::vector<ObjectId> withDescendants(const World& world, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> all;
    IdSet given;
    std::ranges::copy_if(ids, std::back_inserter(all), [&](ObjectId id) { return given.insert(id).second; });
    // Only these can be parents, which spares moving one lamp a look at every object.
    if (std::ranges::none_of(ids, [&](ObjectId id) { return anchorOf(world, id) == Anchor::Members; })) {
        return all;
    }
    for (const ObjectId id : objectsWithParents(world)) {
        if (!given.contains(id) && liesUnder(world, id, given)) {
            all.push_back(id);
        }
    }
    return all;
}

std::vector<ObjectId> outermostOf(const World& world, const std::vector<ObjectId>& ids) {
    const IdSet given(ids.begin(), ids.end());
    IdSet taken;
    std::vector<ObjectId> outermost;
    for (const ObjectId id : ids) {
        if (!liesUnder(world, id, given) && taken.insert(id).second) {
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
    orphanWhere([&](ObjectId id) { return anchorOf(world, world.header(id)->parent) != Anchor::Members; });
    // Circles are cut first, so that what merely hangs from one keeps its parent.
    orphanWhere([&](ObjectId id) { return std::ranges::count(ancestorsOf(world, id), id) > 0; });
    orphanWhere([&](ObjectId id) { return isNestedTooDeeply(world, id); });
}

void removeEmptyParents(World& world) {
    std::set<ObjectId> empty;
    Kinds::forEach([&]<typename T>() {
        if constexpr (T::anchor == Anchor::Members) {
            std::ranges::transform(world.all<T>(), std::inserter(empty, empty.end()), &T::id);
        }
    });
    if (empty.empty()) {
        return;
    }
    for (const ObjectId id : objectsWithParents(world)) {
        if (anchorOf(world, id) != Anchor::Members) {
            for (const ObjectId ancestor : ancestorsOf(world, id)) {
                empty.erase(ancestor);
            }
        }
    }
    if (!empty.empty()) {
        world.remove({empty.begin(), empty.end()});
    }
}

Vec3 pivotOf(const World& world, ObjectId id) {
    // Under the mean of its members, which turning them about it leaves where it is.
    Vec2 sum;
    double lowest = infinity;
    double count = 0;
    for (const ObjectId member : withDescendants(world, {id})) {
        world.visitObject(member, [&]<typename T>(const T& object) {
            if (T::anchor != Anchor::Members) {
                const Vec3 pivot = object.pivot(world.settings());
                sum += ground(pivot);
                lowest = std::min(lowest, pivot.y);
                ++count;
            }
        });
    }
    return count == 0 ? Vec3() : atHeight(sum / count, lowest);
}

std::vector<ObjectId> contentsOf(const World& world, const Region& area) {
    std::vector<ObjectId> ids;
    std::set<ObjectId> parents;
    std::set<ObjectId> partlyOutside;
    world.forEachObject([&]<typename T>(const T& object) {
        bool isInside = false;
        if constexpr (T::anchor == Anchor::Members) {
            return;
        } else if constexpr (T::anchor == Anchor::Cells) {
            isInside = Region(object.area).without(area).empty();
        } else {
            isInside = area.contains(world.cellAt(object.pivot(world.settings())));
        }
        if (isInside) {
            ids.push_back(object.id);
        }
        for (const ObjectId ancestor : ancestorsOf(world, object.id)) {
            std::set<ObjectId>& noted = isInside ? parents : partlyOutside;
            noted.insert(ancestor);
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
        if (anchorOf(world, id) != Anchor::Cells) {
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
