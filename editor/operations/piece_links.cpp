#include "operations/piece_links.h"

#include "formats/files.h"

namespace corbel {
namespace {

/// Empty if there is no such object. It is a digest so that a prefab gives away nothing of the rest of its level.
QString markOf(const World& world, ObjectId id) {
    constexpr int markLength = 8;
    QString description;
    if (const auto* entity = world.find<Entity>(id)) {
        description = "entity " + entity->className + ' ' + entity->name;
    } else if (const auto* light = world.find<Light>(id)) {
        description = "light " + light->name;
    } else if (const auto* spline = world.find<Spline>(id)) {
        description = "spline " + spline->name;
    } else if (const auto* shape = world.find<Shape>(id)) {
        description = "shape " + shape->name;
    } else {
        return {};
    }
    return QString::fromLatin1(digestOf(description.toUtf8()).toHex().left(markLength));
}

/// Calls `visit(from, to, index)` for each of a world's links.
void forEachLink(const World& world, const std::function<void(ObjectId, ObjectId, int)>& visit) {
    for (const Entity& entity : world.all<Entity>()) {
        for (int index = 0; index < std::ssize(entity.targets); ++index) {
            visit(entity.id, entity.targets[index], index);
        }
    }
    for (const Light& light : world.all<Light>()) {
        if (light.path != 0) {
            visit(light.id, light.path, 0);
        }
    }
}

bool isSameNeighbour(const World& world, const Piece& piece, ObjectId id) {
    const auto neighbour = piece.origin.neighbours.find(id);
    return neighbour != piece.origin.neighbours.end() && world.contains(id) && neighbour->second == markOf(world, id);
}

void addLink(World& world, const PieceOrigin::Link& link) {
    if (const auto* found = world.find<Entity>(link.from); found && std::ranges::count(found->targets, link.to) == 0) {
        Entity entity = *found;
        entity.targets.insert(entity.targets.begin() + std::min<std::ptrdiff_t>(link.index, std::ssize(entity.targets)),
                              link.to);
        world.put(entity);
    }
    if (const auto* found = world.find<Light>(link.from); found && found->path == 0) {
        Light light = *found;
        light.path = link.to;
        world.put(light);
    }
}

void dropLink(World& world, ObjectId from, ObjectId to) {
    if (const auto* found = world.find<Entity>(from)) {
        Entity entity = *found;
        std::erase(entity.targets, to);
        world.put(entity);
    }
    if (const auto* found = world.find<Light>(from)) {
        Light light = *found;
        light.path = 0;
        world.put(light);
    }
}

} // namespace

PieceOrigin originOf(const World& lifted, const World& world) {
    PieceOrigin origin{.nextId = world.nextId()};
    forEachLink(world, [&](ObjectId from, ObjectId to, int index) {
        if (lifted.contains(from) == lifted.contains(to)) {
            return;
        }
        const ObjectId outside = lifted.contains(from) ? to : from;
        origin.neighbours[outside] = markOf(world, outside);
        if (outside == from) {
            origin.incoming.push_back({from, to, index});
        }
    });
    return origin;
}

bool wasCutFrom(const Piece& piece, const World& world) {
    const PieceOrigin& origin = piece.origin;
    if (origin.nextId == 0 || world.nextId() < origin.nextId) {
        return false;
    }
    const auto allGone = [&](const auto& objects) {
        return std::ranges::none_of(objects, [&](const auto& object) { return world.contains(object.id); });
    };
    const World& lifted = piece.world;
    if (!allGone(lifted.all<Light>()) || !allGone(lifted.all<Entity>()) || !allGone(lifted.all<Spline>()) ||
        !allGone(lifted.all<Shape>())) {
        return false;
    }
    return origin.neighbours.empty() || std::ranges::any_of(origin.neighbours, [&](const auto& neighbour) {
               return isSameNeighbour(world, piece, neighbour.first);
           });
}

void restoreLinks(World& world, const Piece& piece) {
    forEachLink(piece.world, [&](ObjectId from, ObjectId to, int) {
        const bool endIsThere = piece.world.contains(to) ? world.contains(to) : isSameNeighbour(world, piece, to);
        if (!endIsThere) {
            dropLink(world, from, to);
        }
    });
    for (const PieceOrigin::Link& link : piece.origin.incoming) {
        if (isSameNeighbour(world, piece, link.from) && piece.world.contains(link.to) && world.contains(link.to)) {
            addLink(world, link);
        }
    }
}

} // namespace corbel
