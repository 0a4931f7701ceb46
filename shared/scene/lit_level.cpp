#include "scene/lit_level.h"

#include "formats/lightmap_file.h"
#include "prefabs/instance_refresh.h"

#include <QFileInfo>

namespace corbel {

Result<LitLevel> loadLevel(const QString& path) {
    const QFileInfo file(path);
    return openWorld(path).map([&](const World& world) {
        const StoredLight light = loadLightmap(world, path, file.absolutePath());
        return LitLevel{file.fileName(), file.absolutePath(), world,
                        light.state == LightmapState::Fresh ? light.lightmap : nullptr};
    });
}

} // namespace corbel
