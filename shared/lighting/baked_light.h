// Fits a lightmap to a level that may have been edited since. Faces that are still there keep their baked light, and
// new ones take the draft's until the baker catches up, so nothing goes black.
#pragma once

#include "geometry/level_mesh.h"
#include "lighting/draft_lightmap.h"
#include "lighting/layered_light.h"
#include "lighting/lightmap.h"

namespace corbel {

/// Which light is wanted of the probes.
struct ProbeQuery {
    /// Without what comes straight from lamps and the sun.
    bool isFillOnly = false;
    /// How far flickering lamps are from their steady levels.
    const LampLevels* wavering = nullptr;
};

/// A layer's page, by its lamp.
using LayerPages = std::map<ObjectId, std::shared_ptr<const LightPage>>;

class BakedLight {
public:
    /// The meshes must have the lightmap's density. With no lightmap, everything is left to the draft.
    /// `switched` are the world's switched lamps.
    void update(const World& world, const LevelMesh& meshes, const DraftLightmap& draft, const Lightmap* lightmap,
                const std::vector<Lamp>& switched);
    /// Has each layer shine as the lamp of its id does among these, and the others not at all.
    void setLevels(const std::vector<Lamp>& lamps);
    /// Has one for each layer that is in use. A layer that no longer fits the level or its lamp is not.
    const LampLevels& levels() const { return levels_; }

    /// By World::clusterIndex, laid out as the cluster's mesh is. Null where the draft stands in.
    std::shared_ptr<const LightPage> page(int index) const;
    LayerPages layersOf(int index) const;
    /// That of a patch or a prop, which may be of an earlier shape. Null if it has none.
    std::shared_ptr<const BakedSurface> surface(ObjectId owner) const;
    LayerPages layersOfSurface(ObjectId owner) const;
    /// What is baked at a point of a face. Nothing where the draft stands in.
    std::optional<Vec3> on(const World& world, const Vec3& point, const Vec3& normal) const;
    /// From the probes that are near `point` and in sight of it. Nothing if there are none.
    /// Only fill light has more than the six of a cube.
    std::optional<ProbeLight> around(const World& world, const DraftLightmap& draft, const Vec3& point,
                                     const ProbeQuery& query) const;

    /// Hands over a lightmap whose pages are those that are shown.
    Lightmap asShown(Lightmap lightmap) const;

private:
    struct Cluster {
        std::shared_ptr<const Atlas> atlas;
        Layered<BakedCluster> light;
    };

    void takeLayers(const LevelMesh& meshes, const Lightmap& lightmap, const std::vector<Lamp>& switched);

    CellRect grid_;
    std::vector<Cluster> clusters_;
    std::map<ObjectId, Layered<BakedSurface>> surfaces_;
    LampLevels levels_;
};

} // namespace corbel
