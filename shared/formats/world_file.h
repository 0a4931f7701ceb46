// The `.corbel` file: versioned JSON with one row or one object to a line. Equal worlds give equal bytes.
#pragma once

#include "world/world.h"

namespace corbel {

inline constexpr int worldFormatVersion = 2;
inline constexpr qint64 worldSizeLimit = qint64{512} << 20;

QByteArray writeWorld(const World& world);
/// `name` is what errors call the file.
Result<World> readWorld(const QByteArray& bytes, const QString& name);

Result<World> loadWorld(const QString& path);
/// The file of a world that another one leads to by this name, with or without the ending: one beside it, or a sample.
Result<QString> linkedWorldPath(const QString& name, const QString& folder);
Result<> saveWorld(const World& world, const QString& path);

} // namespace corbel
