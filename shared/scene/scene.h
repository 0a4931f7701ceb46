// A world together with what drawing it takes on the CPU: meshes and light. No GL here. Some of that is made when it is
// first asked for, so a scene is for one thread at a time.
#pragma once

#include "lighting/baked_light.h"
#include "lighting/glow_lamps.h"
#include "lighting/sky_dome.h"
#include "scene/holds.h"
#include "scene/loose_bodies.h"
#include "scene/stage.h"
#include "scene/surfaces.h"

namespace corbel {

class Scene {
public:
    explicit Scene(const World& world, Models assets = {}, std::shared_ptr<const Lightmap> lightmap = {})
        : folder(assets.folder()), models_(std::move(assets)) {
        show(world, std::move(lightmap));
    }

    /// Costs in proportion to what changed. The draft stands in wherever the lightmap has nothing.
    void show(const World& world, std::shared_ptr<const Lightmap> lightmap = {});

    /// Shows a running game in place of the world's own entities, or with nothing goes back to those.
    void setStage(std::optional<Stage> stage);

    void setModels(const Models& models);

    const World& world() const { return world_; }
    /// What the clusters' meshes are made from.
    const Masonry& masonry() const { return masonry_; }
    const Models& models() const { return models_; }
    const std::optional<Stage>& stage() const { return stage_; }
    const Surfaces& surfaces() const { return surfaces_; }
    /// Those that a socket holds are where that is at `time`. A switched lamp is among them until its layer is baked.
    std::vector<Lamp> dynamicLamps() const;
    /// Those whose layers are in use, as they shine at `time`.
    std::vector<Lamp> layeredLamps() const;
    /// For those of them that flicker or pulse, how far they are from their steady levels. Empty at time 0.
    LampLevels wavering() const;
    const SkyDome& sky() const;
    bool isHeld(ObjectId id) const { return holds_.contains(id); }
    /// Its own, unless a socket holds it.
    Placement placementOf(const Object& object) const;
    void forEachLooseBody(const std::function<void(const LooseBody&)>& visit) const;
    /// The baked light of a patch, which may be of an earlier shape, or of a prop as it stands. Null if it has none.
    std::shared_ptr<const LightPage> pageOf(const ObjectSurface& surface) const;
    /// For a prop that has a page.
    std::shared_ptr<const ChartedMesh> chartsOf(const ObjectSurface& surface) const {
        return surface.charts(lightmap_->settings.density);
    }
    /// Another number whenever the level or its light has changed. No two scenes share one, unless one is a copy.
    std::uint64_t revision() const { return revision_; }
    /// Makes the meshes and the draft light that these lack, on all cores. Returns those that have a mesh.
    std::vector<CellPos> readyToDraw(std::vector<CellPos> clusters) const;
    const LevelMesh& meshes() const { return meshes_; }
    const DraftLightmap& light() const { return light_; }
    const BakedLight& baked() const { return baked_; }

    /// What the face at `point` that looks along `normal` receives, ambient light included. Nothing if there is none.
    std::optional<Vec3> lightOn(const Vec3& point, const Vec3& normal) const;
    /// What something at `point` receives, ambient light included.
    AmbientCube lightAround(const Vec3& point, const LampLevels* wavering = nullptr) const;
    /// The same without what comes straight from lamps and the sun. Nothing where no probe knows that.
    std::optional<FillLight> fillAround(const Vec3& point, const LampLevels* wavering = nullptr) const;
    /// A surface whose form is a model, posed as at `time`.
    ModelInstance instanceOf(const ObjectSurface& surface) const;
    /// A lightmap that gives another scene of this world the same picture.
    Lightmap lightAsShown() const;

    QString folder;        ///< Where the world's own assets are.
    int assetRevision = 0; ///< Raised to have images read from disk again.

    /// Seconds, for clips, flicker and rain. A stage sets it.
    double time = 0;

private:
    void updateSurfaces();
    void updateLooseMasonry();
    void updateLevels();
    /// The world's or the stage's, whether their layers are in use or not.
    std::vector<Lamp> switchedLamps() const;
    /// Without the switched lamps that have no layer.
    std::optional<Vec3> steadyLightOn(const Vec3& point, const Vec3& normal) const;

    /// Nothing unless a socket holds it.
    std::optional<glm::dmat4> heldMatrixOf(ObjectId id) const;

    Models models_;
    World world_;
    Masonry masonry_; ///< Without its glass slabs, and the layers that the game leaves out.
    Masonry omitted_; ///< Of those layers alone.
    Surfaces surfaces_;
    std::vector<Lamp> dynamicLamps_; ///< The world's own, as are the next.
    std::vector<Lamp> switchedLamps_;
    GlowLamps glows_;
    mutable SkyDome sky_; ///< It is made when it is first asked for.
    std::uint64_t revision_ = 0;
    Holds holds_;
    std::vector<LooseBody> glassSlabs_;
    std::map<std::shared_ptr<const Body>, std::vector<LooseBody>> modelsOfBodies_;
    std::vector<LooseBody> looseMasonry_; ///< Those, in order of id.
    std::optional<Stage> stage_;
    LevelMesh meshes_;
    DraftLightmap light_;
    std::shared_ptr<const Lightmap> lightmap_;
    BakedLight baked_;
};

/// Shades from above, to show the form of something whose light has no direction.
AmbientCube evenLight(const Vec3& light);

} // namespace corbel
