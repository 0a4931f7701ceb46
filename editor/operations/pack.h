// Gathers a level, its light, the levels that it leads to and all their assets into one folder. Built-in assets are
// left out, since every player has them. Any thread may call this on a snapshot.
#pragma once

#include "core/result.h"
#include "lighting/lightmap.h"
#include "world/world.h"

namespace corbel {

struct PackedLevel {
    QString fileName;
    QString folder; ///< Of its assets.
    World world;
    std::shared_ptr<const Lightmap> lightmap; ///< Null unless it is finished and fresh.
};

Result<PackedLevel> loadLevel(const QString& path);

/// Writes nothing if something is missing, or if a file lies outside its level's folder and `takesOutside` is not set.
/// Gives a sentence for each thing that the user should know.
Result<QStringList> pack(const PackedLevel& first, const QString& target, bool takesOutside);

} // namespace corbel
