// `NAME.lightmap`: baked light, with a hash of everything in the world that it was baked from.
#pragma once

#include "core/result.h"
#include "lighting/lightmap.h"
#include "world/world.h"

namespace corbel {

enum class LightmapState { None, Stale, Fresh };

struct StoredLight {
    LightmapState state = LightmapState::None;
    /// Null unless it was baked from this world. One that was saved before it was finished is stale, but usable.
    std::shared_ptr<const Lightmap> lightmap;
    QString warning;
};

QString lightmapPath(const QString& worldPath);
/// The content of its file. `folder` is where the world's own assets are.
Result<QByteArray> writeLightmap(const Lightmap& lightmap, const World& world, const QString& folder);
Result<> saveLightmap(const Lightmap& lightmap, const World& world, const QString& worldPath, const QString& folder);
/// It cannot fail: whatever is wrong with the file becomes the warning.
StoredLight loadLightmap(const World& world, const QString& worldPath, const QString& folder);

} // namespace corbel
