#include "prefabs/instance_members.h"

#include "world/objects/family.h"

namespace corbel {

namespace {

/// With at least `depth` ids.
QStringList idsInOrigin(const QString& origin, int depth) {
    QStringList ids = origin.split('/', Qt::SkipEmptyParts);
    while (ids.size() < depth) {
        ids.append("0");
    }
    return ids;
}

QString originFromIds(QStringList ids) {
    while (ids.endsWith("0")) {
        ids.removeLast();
    }
    return ids.join('/');
}

void setOrigin(World& world, ObjectId id, const QString& origin) {
    if (world.header(id)->origin != origin) {
        world.changeObject(id, [&](Object& object) { object.origin = origin; });
    }
}

} // namespace

std::vector<ObjectId> instancesAround(const World& world, ObjectId id) {
    std::vector<ObjectId> ids = ancestorsOf(world, id);
    std::erase_if(ids, [&](ObjectId ancestor) { return !world.find<Instance>(ancestor); });
    return ids;
}

int depthWithin(const World& world, ObjectId id, ObjectId instance) {
    const std::vector<ObjectId> around = instancesAround(world, id);
    return static_cast<int>(std::ranges::find(around, instance) - around.begin());
}

ObjectId originAt(const QString& origin, int depth) {
    return idsInOrigin(origin, depth + 1)[depth].toLongLong();
}

QString withOriginAt(const QString& origin, int depth, ObjectId id) {
    QStringList ids = idsInOrigin(origin, depth + 1);
    ids[depth] = QString::number(id);
    return originFromIds(ids);
}

QString splicedOrigin(const QString& inner, int depth, const QString& outer) {
    return originFromIds(idsInOrigin(inner, depth).first(depth) + idsInOrigin(outer, depth).sliced(depth));
}

std::map<ObjectId, ObjectId> membersOf(const World& world, ObjectId instance) {
    std::map<ObjectId, ObjectId> members;
    for (const ObjectId id : withDescendants(world, world.childrenOf(instance))) {
        if (const ObjectId origin = originAt(world.header(id)->origin, depthWithin(world, id, instance)); origin != 0) {
            members.try_emplace(origin, id);
        }
    }
    return members;
}

void keepOriginsAmong(World& world, std::vector<ObjectId> ids) {
    std::ranges::sort(ids);
    const auto isAmong = [&](ObjectId id) { return std::ranges::binary_search(ids, id); };
    for (const ObjectId id : ids) {
        if (const QString origin = world.header(id)->origin; !origin.isEmpty()) {
            const auto depth = static_cast<int>(std::ranges::count_if(instancesAround(world, id), isAmong));
            setOrigin(world, id, splicedOrigin(origin, depth));
        }
    }
}

void forgetOriginsIn(World& world, ObjectId instance) {
    for (const ObjectId id : withDescendants(world, world.childrenOf(instance))) {
        const int depth = depthWithin(world, id, instance);
        QStringList ids = idsInOrigin(world.header(id)->origin, depth + 1);
        ids.removeAt(depth);
        setOrigin(world, id, originFromIds(ids));
    }
}

void removeTwinMembers(World& world) {
    std::vector<ObjectId> twins;
    for (const Instance& instance : world.all<Instance>()) {
        std::vector<ObjectId> members = withDescendants(world, world.childrenOf(instance.id));
        std::ranges::sort(members);
        std::set<ObjectId> seen;
        for (const ObjectId id : members) {
            const ObjectId origin = originAt(world.header(id)->origin, depthWithin(world, id, instance.id));
            if (origin != 0 && !seen.insert(origin).second) {
                twins.push_back(id);
            }
        }
    }
    world.remove(withDescendants(world, twins));
}

} // namespace corbel
