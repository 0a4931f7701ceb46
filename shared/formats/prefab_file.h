// A piece of a level, as the clipboard and a `.cprefab` file hold it: a small world, and which of its cells count.
#pragma once

#include "world/world.h"

namespace corbel {

struct Piece {
    World world;
    /// Empty for a piece that is only lights and entities.
    Region mask;
};

QByteArray writePrefab(const Piece& piece);
/// `name` is what errors call the file.
Result<Piece> readPrefab(const QByteArray& bytes, const QString& name);
Result<Piece> loadPrefab(const QString& path);

} // namespace corbel
