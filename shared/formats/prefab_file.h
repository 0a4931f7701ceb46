// A piece of a level, as the clipboard and a `.cprefab` file hold it: a small world, and which of its cells count.
#pragma once

#include "world/objects/references.h"
#include "world/world.h"

namespace corbel {

/// What ties a piece to the level that it was lifted from, so that it can go back there as itself.
struct PieceOrigin {
    bool wasCut = false;
    /// Those that cross its edge. The piece's own objects keep their links out of it too, other than to their parents.
    std::vector<ObjectLink> crossing;
    /// The outside ends of all links, each with a mark that tells it from another level's object of that id.
    std::map<ObjectId, QString> neighbours;
};

struct Piece {
    World world;
    /// Empty for a piece that is only objects.
    Region mask;
    PieceOrigin origin;
    /// Where its cell 0, 0 lies in the prefab's own space. It changes when a prefab grows to the north or the west, so
    /// that what was there already stays where it is in every copy.
    CellPos corner;
};

QByteArray writePrefab(const Piece& piece);
/// `name` is what errors call the file.
Result<Piece> readPrefab(const QByteArray& bytes, const QString& name);
Result<Piece> loadPrefab(const QString& path);
/// A sound file as one line. Files that differ only in their layout give the same text.
Result<QString> loadPrefabText(const QString& path);

} // namespace corbel
