// The `.corbel` file: versioned JSON. Equal worlds give equal bytes.
//
// Its lines are laid out so that git merges unrelated edits into a file that opens. resources/docs/formats.md says how.
#pragma once

#include "world/world.h"

namespace corbel {

inline constexpr int worldFormatVersion = 3;
inline constexpr qint64 worldSizeLimit = qint64{512} << 20;

QByteArray writeWorld(const World& world);
/// `name` is what errors call the file.
Result<World> readWorld(const QByteArray& bytes, const QString& name);

Result<World> loadWorld(const QString& path);
/// The file of a world that another one leads to by this name, with or without the ending: one beside it, or a sample.
Result<QString> linkedWorldPath(const QString& name, const QString& folder);
Result<> saveWorld(const World& world, const QString& path);

} // namespace corbel
