// Fits a lightmap to a level that may have been edited since. Faces that are still there keep their baked light, and
// new ones take the draft's until the baker catches up, so nothing goes black.
#pragma once

#include "geometry/level_mesh.h"
#include "lighting/draft_lightmap.h"
#include "lighting/lightmap.h"

namespace corbel {

class BakedLight {
public:
    /// The meshes must have the lightmap's density. With no lightmap, everything is left to the draft.
    void update(const World& world, const LevelMesh& meshes, const DraftLightmap& draft, const Lightmap* lightmap);

    /// By World::clusterIndex, laid out as the cluster's mesh is. Null where the draft stands in.
    std::shared_ptr<const LightPage> page(int index) const;
    /// What is baked at a point of a face. Nothing where the draft stands in.
    std::optional<Vec3> on(const World& world, const Vec3& point, const Vec3& normal) const;
    /// From the probes that are near `point` and in sight of it. Nothing if there are none.
    std::optional<AmbientCube> around(const World& world, const DraftLightmap& draft, const Vec3& point) const;

    /// Hands over a lightmap whose pages are those that are shown.
    Lightmap asShown(Lightmap lightmap) const;

private:
    struct Cluster {
        std::shared_ptr<const Atlas> atlas;
        std::shared_ptr<const BakedCluster> light;
    };

    CellRect grid_;
    std::vector<Cluster> clusters_;
};

} // namespace corbel
