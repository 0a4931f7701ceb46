// The `.corbel` file: versioned JSON with one row or one object to a line. Equal worlds give equal bytes.
#pragma once

#include "world/world.h"

namespace corbel {

inline constexpr int worldFormatVersion = 1;

QByteArray writeWorld(const World& world);
/// `name` is what errors call the file.
Result<World> readWorld(const QByteArray& bytes, const QString& name);

Result<World> loadWorld(const QString& path);
Result<> saveWorld(const World& world, const QString& path);

} // namespace corbel
