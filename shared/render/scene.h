// A world together with what drawing it takes on the CPU: meshes and light. No GL here.
#pragma once

#include "geometry/level_mesh.h"
#include "lighting/draft_lightmap.h"

namespace corbel {

class Scene {
public:
    explicit Scene(const World& world, QString assetFolder = {}) : folder(std::move(assetFolder)) { show(world); }

    /// Costs in proportion to what changed.
    void show(const World& world) {
        world_ = world;
        meshes_.update(world);
        light_.update(world);
    }

    const World& world() const { return world_; }
    const LevelMesh& meshes() const { return meshes_; }
    const DraftLightmap& light() const { return light_; }

    QString folder;        ///< Where the world's own assets are.
    int assetRevision = 0; ///< Raised to have images read from disk again.

private:
    World world_;
    LevelMesh meshes_;
    DraftLightmap light_;
};

} // namespace corbel
