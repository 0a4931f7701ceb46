// Lamps that stand in for the glowing faces of cells and masonry, so that those light the draft.
#pragma once

#include "core/shared_value.h"
#include "geometry/level_mesh.h"
#include "world/lamp.h"

#include <QHash>

namespace corbel {

class GlowLamps {
public:
    /// Looks again only at the meshes that have changed. `folder` is where the world's own assets are.
    void update(const World& world, const LevelMesh& meshes, const QString& folder);

    /// Their ids are negative, and rise. It stays the very same list until one of them changes.
    const SharedValue<std::vector<Lamp>>& lamps() const { return lamps_; }

private:
    struct Cluster {
        std::shared_ptr<const ClusterMesh> mesh;
        std::vector<Lamp> lamps;
    };

    Vec3 glowOf(const World& world, const QString& name);
    /// Has those clusters meshed that were put off and may have a glowing face.
    void prepareGlowing(const World& world, const LevelMesh& meshes);
    std::vector<Lamp> lampsOn(const World& world, const ClusterMesh& mesh, int cluster);

    std::vector<Material> materials_;
    QString folder_;
    int generation_ = 0; ///< Of the meshes.

    QHash<QString, Vec3> glows_; ///< By the material's name.
    std::vector<Cluster> clusters_;
    SharedValue<std::vector<Lamp>> lamps_;
};

} // namespace corbel
