// A world together with what drawing it takes on the CPU: meshes and light. No GL here.
#pragma once

#include "lighting/baked_light.h"
#include "scene/holds.h"
#include "scene/stage.h"
#include "scene/surfaces.h"

namespace corbel {

/// Glass, or masonry that is left out of the game. Neither is among the faces of the clusters.
struct LooseBody {
    ObjectId owner = 0; ///< 0 for slabs.
    ModelInstance instance;
};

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
    /// Those that a socket holds are where that is at `time`.
    std::vector<Lamp> dynamicLamps() const;
    bool isHeld(ObjectId id) const { return holds_.contains(id); }
    /// Its own, unless a socket holds it.
    Placement placementOf(const Object& object) const;
    void forEachLooseBody(const std::function<void(const LooseBody&)>& visit) const;
    /// A patch's baked light, which may be of an earlier shape. Null if it has none.
    std::shared_ptr<const LightPage> pageOf(ObjectId patch) const;
    const LevelMesh& meshes() const { return meshes_; }
    const DraftLightmap& light() const { return light_; }
    const BakedLight& baked() const { return baked_; }

    /// What the face at `point` that looks along `normal` receives, ambient light included. Nothing if there is none.
    std::optional<Vec3> lightOn(const Vec3& point, const Vec3& normal) const;
    /// What something at `point` receives, ambient light included.
    AmbientCube lightAround(const Vec3& point) const;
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
    /// Nothing unless a socket holds it.
    std::optional<glm::dmat4> heldMatrixOf(ObjectId id) const;

    Models models_;
    World world_;
    Masonry masonry_; ///< Without its glass slabs, and the layers that the game leaves out.
    Masonry omitted_; ///< Of those layers alone.
    Surfaces surfaces_;
    std::vector<Lamp> dynamicLamps_; ///< The world's own.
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
