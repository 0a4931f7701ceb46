// A level as the baker sees it, kept up with a world as it changes. Each change marks the work that it makes in the
// clusters that it can affect, and no others.
#pragma once

#include "bake/bake_materials.h"
#include "bake/bake_size.h"
#include "bake/cluster_bake.h"
#include "bake/layer_bake.h"
#include "bake/surface_bake.h"
#include "scene/loose_bodies.h"
#include "scene/surfaces.h"

namespace corbel {

struct BakeInput {
    World world = World(1, 1);
    BakeSettings settings;
    QString folder;           ///< Where the world's own assets are.
    int assetRevision = 0;    ///< Raised to have them read again.
    ModelTable unsavedModels; ///< They are taken along with the assets.
};

class BakeScene {
public:
    /// A refusal leaves all as it was.
    Result<BakeSize> update(BakeInput input);
    /// Has a cluster's rays all cast again.
    void redo(int cluster);

    /// These need an update() that was not refused.
    const BakeInput& input() const { return *input_; }
    const Tracer& tracer() const { return *tracer_; }
    const Sources& sources() const { return sources_; }
    const BouncePoints& bouncePoints() const { return bouncePoints_; }
    /// Nothing if no cell is open to the sky.
    const std::optional<SunEmitter>& sun() const { return sun_; }

    const SkyZones& sky() const { return sky_; }

    AllClusters clusters;
    std::map<ObjectId, SurfaceBake> surfaces;
    std::map<ObjectId, LayerBake> layers;

private:
    /// Where the shape of the level or of a prop has changed.
    struct Disturbance {
        std::set<int> clusters;
        std::vector<Box> boxes;

        void add(const World& world, const Box& box);
    };

    void takeCluster(CellPos pos, bool repaint, Disturbance& disturbance);
    void takeOccluder(ObjectId owner, const Occluder& occluder, Disturbance& disturbance);
    void takeOccluders(const Surfaces& before, bool repaint, Disturbance& disturbance);
    /// That of slabs and masonry. `before` is the masonry as it was.
    void takeGlass(const World& level, const Masonry& before, bool repaint, Disturbance& disturbance);
    void takeSurfaces();
    void takeLayers();
    void takeSun(const BakeInput& old, const Disturbance& disturbance);
    void spread(const Disturbance& disturbance);
    void relight(int cluster);

    std::optional<BakeInput> input_;
    Masonry masonry_;
    LevelMesh meshes_;
    std::unique_ptr<Tracer> tracer_;
    Sources sources_;
    std::optional<SunEmitter> sun_;
    /// What is remembered of an occluder, to tell whether it has changed.
    struct Footprint {
        Box bounds;
        std::size_t hash = 0;
    };

    Models models_;
    Surfaces surfaces_; ///< Only the static ones.
    std::map<ObjectId, Footprint> occluders_;
    BouncePoints bouncePoints_;
    BakeMaterials materials_;
    SkyDome dome_;
    SkyZones sky_{};
    World level_{1, 1};      ///< With its glass slabs.
    int glassSlabCount_ = 0; ///< They have the ids from -1 down.
};

} // namespace corbel
