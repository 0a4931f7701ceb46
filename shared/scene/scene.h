// A world together with what drawing it takes on the CPU: meshes and light. No GL here.
#pragma once

#include "geometry/patch.h"
#include "lighting/baked_light.h"
#include "scene/models.h"
#include "scene/stage.h"

namespace corbel {

class Scene {
public:
    explicit Scene(const World& world, Models assets = {}, std::shared_ptr<const Lightmap> lightmap = {})
        : folder(assets.folder()), models(std::move(assets)) {
        show(world, std::move(lightmap));
    }

    /// Costs in proportion to what changed. The draft stands in wherever the lightmap has nothing.
    void show(const World& world, std::shared_ptr<const Lightmap> lightmap = {});

    /// Shows a running game in place of the world's own entities, or with nothing goes back to those.
    void setStage(std::optional<Stage> stage);

    const World& world() const { return world_; }
    const std::optional<Stage>& stage() const { return stage_; }
    const std::vector<Entity>& entities() const { return stage_ ? stage_->entities : world_.all<Entity>(); }
    const std::vector<Light>& lights() const { return stage_ ? stage_->lights : world_.all<Light>(); }
    const Patches& patches() const { return patches_; }
    const std::vector<ModelInstance>& glassSlabs() const { return glassSlabs_; }
    /// A patch's baked light, which may be of an earlier shape. Null if it has none.
    std::shared_ptr<const LightPage> pageOf(ObjectId patch) const;
    const LevelMesh& meshes() const { return meshes_; }
    const DraftLightmap& light() const { return light_; }
    const BakedLight& baked() const { return baked_; }

    /// What the face at `point` that looks along `normal` receives, ambient light included. Nothing if there is none.
    std::optional<Vec3> lightOn(const Vec3& point, const Vec3& normal) const;
    /// What something at `point` receives, ambient light included.
    AmbientCube lightAround(const Vec3& point) const;
    /// Posed as at `time`. Nothing for an entity that shows as a plain figure.
    std::optional<ModelInstance> instanceOf(const Entity& entity) const;
    /// A lightmap that gives another scene of this world the same picture.
    Lightmap lightAsShown() const;

    QString folder;        ///< Where the world's own assets are.
    int assetRevision = 0; ///< Raised to have images read from disk again.
    Models models;
    /// Seconds, for clips, flicker and rain. A stage sets it.
    double time = 0;

private:
    World world_;
    World opaque_; ///< Without its glass slabs.
    Patches patches_;
    std::vector<ModelInstance> glassSlabs_;
    std::optional<Stage> stage_;
    LevelMesh meshes_;
    DraftLightmap light_;
    std::shared_ptr<const Lightmap> lightmap_;
    BakedLight baked_;
};

/// Shades from above, to show the form of something whose light has no direction.
AmbientCube evenLight(const Vec3& light);

} // namespace corbel
