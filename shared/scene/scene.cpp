#include "scene/scene.h"

#include "assets/box_model.h"
#include "geometry/glass_slabs.h"
#include "world/ray_cast.h"

namespace corbel {

void Scene::setStage(std::optional<Stage> stage) {
    stage_ = std::move(stage);
    time = stage_ ? stage_->time : 0;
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
    if (&world.all<Spline>() != &world_.all<Spline>()) {
        patches_ = patchesOf(world, patches_);
    }
    opaque_ = withoutGlassSlabs(world);
    world_ = world;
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
    return baked ? *baked + world_.settings().ambient : light_.onFace(*hit);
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

std::optional<ModelInstance> Scene::instanceOf(const Entity& entity) const {
    if (stage_) {
        if (const auto playback = stage_->playbacks.find(entity.id); playback != stage_->playbacks.end()) {
            return models.instanceOf(entity, playback->second, time);
        }
    }
    return models.instanceOf(entity, Playback{entity.clip}, time);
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
