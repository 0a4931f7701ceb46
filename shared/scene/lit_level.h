// A world with its baked light and the folder of its assets: what is exported or packed.
#pragma once

#include "core/result.h"
#include "lighting/lightmap.h"
#include "scene/models.h"
#include "world/world.h"

namespace corbel {

struct LitLevel {
    QString fileName;
    QString folder; ///< Of its assets.
    World world;
    std::shared_ptr<const Lightmap> lightmap; ///< Null unless it is finished and fresh.
    ModelTable unsavedModels;

    Models models() const { return Models(folder).with(unsavedModels); }
};

Result<LitLevel> loadLevel(const QString& path);

} // namespace corbel
