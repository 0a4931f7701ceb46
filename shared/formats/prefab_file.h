// A piece of a level, as the clipboard and a `.cprefab` file hold it: a small world, and which of its cells count.
#pragma once

#include "world/world.h"

namespace corbel {

/// What ties a piece to the level that it was lifted from, so that it can go back there as itself.
struct PieceOrigin {
    /// From an object outside the piece to one inside. Links the other way stay in the piece's own objects.
    struct Link {
        ObjectId from = 0;
        ObjectId to = 0;
        int index = 0; ///< Its place among an entity's targets.
    };

    ObjectId nextId = 0; ///< That level's. It is 0 if nothing is known of it.
    std::vector<Link> incoming;
    /// The outside ends of all links, each with a mark that tells it from another level's object of that id.
    std::map<ObjectId, QString> neighbours;
};

struct Piece {
    World world;
    /// Empty for a piece that is only lights and entities.
    Region mask;
    PieceOrigin origin;
};

QByteArray writePrefab(const Piece& piece);
/// `name` is what errors call the file.
Result<Piece> readPrefab(const QByteArray& bytes, const QString& name);
Result<Piece> loadPrefab(const QString& path);

} // namespace corbel
