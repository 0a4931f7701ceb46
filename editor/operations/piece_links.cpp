#include "operations/piece_links.h"

#include "formats/files.h"

namespace corbel {
namespace {

/// Empty if there is no such object. It is a digest so that a prefab gives away nothing of the rest of its level.
QString markOf(const World& world, ObjectId id) {
    constexpr int markLength = 8;
    QString mark;
    world.visitObject(id, [&]<typename T>(const T& object) {
        const QString description = T::word + (' ' + object.name);
        mark = QString::fromLatin1(digestOf(description.toUtf8()).toHex().left(markLength));
    });
    return mark;
}

bool isSameNeighbour(const World& world, const Piece& piece, ObjectId id) {
    const auto neighbour = piece.origin.neighbours.find(id);
    return neighbour != piece.origin.neighbours.end() && world.contains(id) && neighbour->second == markOf(world, id);
}

} // namespace

PieceOrigin originOf(const World& lifted, const World& world) {
    PieceOrigin origin;
    for (const ObjectLink& link : linksIn(world)) {
        if (lifted.contains(link.from) == lifted.contains(link.to)) {
            continue;
        }
        const ObjectId outside = lifted.contains(link.from) ? link.to : link.from;
        origin.neighbours[outside] = markOf(world, outside);
        origin.crossing.push_back(link);
    }
    return origin;
}

bool wasCutFrom(const Piece& piece, const World& world) {
    bool allGone = true;
    piece.world.forEachObject([&](const Object& object) { allGone = allGone && !world.contains(object.id); });
    const auto isThere = [&](const auto& neighbour) { return isSameNeighbour(world, piece, neighbour.first); };
    return allGone && (piece.origin.wasCut || std::ranges::any_of(piece.origin.neighbours, isThere));
}

void restoreLinks(World& world, const Piece& piece) {
    const auto ifStillThere = [&](ObjectId id) -> ObjectId {
        const bool isThere = piece.world.contains(id) ? world.contains(id) : isSameNeighbour(world, piece, id);
        return isThere ? id : 0;
    };
    piece.world.forEachObject([&](const Object& object) { relinkObject(world, object.id, ifStillThere); });
    for (const ObjectLink& link : piece.origin.crossing) {
        if (ifStillThere(link.from) != 0 && ifStillThere(link.to) != 0) {
            addLink(world, link);
        }
    }
}

} // namespace corbel
