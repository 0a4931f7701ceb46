#include "scene/scene.h"

#include "assets/box_model.h"
#include "geometry/glass_slabs.h"
#include "lighting/lamps.h"
#include "world/objects/layers.h"
#include "world/ray_cast.h"

namespace corbel {

void Scene::setStage(std::optional<Stage> stage) {
    stage_ = std::move(stage);
    time = stage_ ? stage_->time : 0;
    updateSurfaces();
}

void Scene::setModels(const Models& models) {
    if (models != models_) {
        models_ = models;
        updateSurfaces();
    }
}

void Scene::updateSurfaces() {
    if (!stage_) {
        surfaces_.update(world_, models_);
        return;
    }
    SurfaceRecipes recipes;
    const auto addAll = [&](const auto& objects) {
        for (const auto& object : objects) {
            object.addSurfaces(world_.settings(), recipes);
        }
    };
    Kinds::forEach([&]<typename T>() {
        if constexpr (std::same_as<std::vector<T>, decltype(Stage::entities)>) {
            addAll(stage_->entities);
        } else {
            addAll(opaque_.all<T>());
        }
    });
    std::erase_if(recipes, [](const SurfaceRecipe& recipe) { return recipe.role.shown != Shown::Always; });
    surfaces_.update(recipes, models_);
}

void Scene::show(const World& world, std::shared_ptr<const Lightmap> lightmap) {
    if (!world.clustersChangedSince(world_).empty() || world.materials() != world_.materials() ||
        world.cellSize() != world_.cellSize()) {
        glassSlabs_.clear();
        for (const GlassBody& body : glassBodies(world)) {
            const std::shared_ptr<const Model> model = facetedModel(body.triangles, Collision::None);
            glassSlabs_.push_back({.model = model, .skin = model->restSkin(), .material = body.material});
        }
    }
    const bool hasOtherObjects = !world.sharesObjectsWith(world_) || world.settings() != world_.settings();
    opaque_ = withoutGlassSlabs(withoutOmitted(world));
    world_ = world;
    if (hasOtherObjects) {
        updateSurfaces();
        dynamicLamps_ = lampsOf(opaque_, LightMode::Dynamic);
    }
    lightmap_ = std::move(lightmap);
    meshes_.update(opaque_, lightmap_ && !lightmap_->clusters.empty() ? lightmap_->settings.density : 0);
    light_.update(opaque_);
    baked_.update(opaque_, meshes_, light_, lightmap_.get());
}

std::shared_ptr<const LightPage> Scene::pageOf(ObjectId patch) const {
    if (!lightmap_ || !lightmap_->patches.contains(patch)) {
        return nullptr;
    }
    return {lightmap_->patches.at(patch), &lightmap_->patches.at(patch)->page};
}

std::optional<Vec3> Scene::lightOn(const Vec3& point, const Vec3& normal) const {
    constexpr double leeway = 0.1;
    std::optional<Hit> hit = castRay(opaque_, {point + normal * 0.01, -normal}, leeway + 0.01);
    if (!hit) {
        hit = castRay(opaque_, {point + normal * leeway, -normal}, leeway);
    }
    if (!hit || hit->sky) {
        return std::nullopt;
    }
    const std::optional<Vec3> baked = baked_.on(world_, hit->point, hit->normal);
    if (baked) {
        return *baked + world_.settings().ambient;
    }
    return light_.onFace(*hit);
}

AmbientCube Scene::lightAround(const Vec3& point) const {
    std::optional<AmbientCube> cube = baked_.around(world_, light_, point);
    if (!cube) {
        return evenLight(light_.around(point));
    }
    for (glm::vec3& face : *cube) {
        face += world_.settings().ambient;
    }
    return *cube;
}

ModelInstance Scene::instanceOf(const ObjectSurface& surface) const {
    if (stage_) {
        if (const auto playback = stage_->playbacks.find(surface.owner); playback != stage_->playbacks.end()) {
            return surface.instance(playback->second, time);
        }
    }
    return surface.instance(Playback{surface.form->clip}, time);
}

Lightmap Scene::lightAsShown() const {
    if (lightmap_ && lightmap_->grid == world_.bounds()) {
        return baked_.asShown(*lightmap_);
    }
    return {.settings = {BakeQuality::Draft}, .grid = world_.bounds(), .finished = true};
}

AmbientCube evenLight(const Vec3& light) {
    AmbientCube cube;
    for (int face = 0; face < 6; ++face) {
        cube[face] = glm::vec3(light) * (0.8F + glm::dot(cubeAxis(face), {0.25F, 0.4F, 0.15F}));
    }
    return cube;
}

} // namespace corbel
