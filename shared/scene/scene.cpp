#include "scene/scene.h"

#include "geometry/glass_slabs.h"
#include "lighting/lamps.h"
#include "world/objects/layers.h"
#include "world/ray_cast.h"

#include <atomic>

namespace corbel {

namespace {

std::uint64_t nextSceneRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

/// A world with nothing but the masonry that `played` lacks.
World masonryLeftOut(const World& world, const World& played) {
    World rest(1, 1);
    Kinds::forEach([&]<typename T>() {
        if constexpr (Builds<T>) {
            for (std::size_t index = 0; world.all<T>().size() > played.all<T>().size() && index < world.all<T>().size();
                 ++index) {
                if (const T& object = world.all<T>()[index]; !played.find<T>(object.id)) {
                    rest.put(object);
                }
            }
        }
    });
    return rest;
}

} // namespace

void Scene::updateLooseMasonry() {
    auto known = std::exchange(modelsOfBodies_, {});
    looseMasonry_.clear();
    for (const Masonry* masonry : {&masonry_, &omitted_}) {
        for (const std::shared_ptr<const Body>& body : masonry->bodies()) {
            if (body->isUnseen || (masonry == &masonry_ && body->glass.blocks().empty() && body->carrier == 0)) {
                continue;
            }
            std::vector<LooseBody>& models = modelsOfBodies_[body];
            models = std::move(known[body]);
            if (models.empty()) {
                addLooseBodies(models, *body, body->glass);
                addLooseBodies(models, *body, body->apart);
                addLooseBodies(models, *body, masonry == &omitted_ ? body->opaque : Mass());
            }
            std::ranges::copy(models, std::back_inserter(looseMasonry_));
        }
    }
}

void Scene::forEachLooseBody(const std::function<void(const LooseBody&)>& visit) const {
    std::ranges::for_each(glassSlabs_, visit);
    for (const LooseBody& body : looseMasonry_) {
        if (!stage_ || (body.carrier == 0 && !omitted_.find(body.owner))) {
            visit(body);
        } else if (const auto now = stage_->carriers.find(body.carrier); now != stage_->carriers.end()) {
            LooseBody moved = body;
            moved.instance.placement = now->second * glm::inverse(world_.header(body.carrier)->matrix());
            visit(moved);
        }
    }
}

void Scene::setStage(std::optional<Stage> stage) {
    stage_ = std::move(stage);
    time = stage_ ? stage_->time : 0;
    updateSurfaces();
    updateLevels();
}

void Scene::updateLevels() {
    const LampLevels before = baked_.levels();
    baked_.setLevels(switchedLamps());
    if (baked_.levels() != before) {
        revision_ = nextSceneRevision();
    }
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
            addAll(masonry_.world().all<T>());
        }
    });
    std::erase_if(recipes, [](const SurfaceRecipe& recipe) { return recipe.role.shown != Shown::Always; });
    surfaces_.update(recipes, models_);
}

void Scene::show(const World& world, std::shared_ptr<const Lightmap> lightmap) {
    if (!world.clustersChangedSince(world_).empty() || world.materials() != world_.materials() ||
        world.cellSize() != world_.cellSize()) {
        glassSlabs_ = glassSlabsOf(world);
    }
    const bool hasOtherObjects = !world.sharesObjectsWith(world_) || world.settings() != world_.settings();
    const Masonry before = masonry_;
    masonry_.update(withoutGlassSlabs(withoutOmitted(world)));
    if (hasOtherObjects || &before.bodies() != &masonry_.bodies()) {
        omitted_.update(masonryLeftOut(world, masonry_.world()));
        updateLooseMasonry();
    }
    world_ = world;
    if (hasOtherObjects) {
        updateSurfaces();
        dynamicLamps_ = lampsOf(masonry_.world(), LightMode::Dynamic);
        switchedLamps_ = switchedLampsOf(masonry_.world());
        holds_ = holdsOf(world_);
    }
    lightmap_ = std::move(lightmap);
    meshes_.update(masonry_, lightmap_ && !lightmap_->clusters.empty() ? lightmap_->settings.density : 0);
    glows_.update(masonry_.world(), meshes_, folder);
    light_.update(masonry_, &meshes_, glows_.lamps());
    baked_.update(masonry_.world(), meshes_, light_, lightmap_.get(), switchedLamps_);
    updateLevels();
    revision_ = nextSceneRevision();
}

std::vector<CellPos> Scene::readyToDraw(std::vector<CellPos> clusters) const {
    meshes_.prepare(clusters);
    std::erase_if(clusters, [this](CellPos cluster) { return !meshes_.mesh(world_.clusterIndex(cluster)); });
    std::vector<CellPos> unbaked;
    std::ranges::copy_if(clusters, std::back_inserter(unbaked),
                         [this](CellPos cluster) { return !baked_.page(world_.clusterIndex(cluster)); });
    light_.prepare(unbaked);
    return clusters;
}

const SkyDome& Scene::sky() const {
    sky_.update(world_.settings(), folder, assetRevision);
    return sky_;
}

ModelInstance Scene::instanceOf(const ObjectSurface& surface) const {
    const bool hasPlayback = stage_ && stage_->playbacks.contains(surface.owner);
    ModelInstance instance =
        surface.instance(hasPlayback ? stage_->playbacks.at(surface.owner) : Playback{surface.form->clip}, time);
    instance.placement = heldMatrixOf(surface.owner).value_or(instance.placement);
    return instance;
}

std::optional<glm::dmat4> Scene::heldMatrixOf(ObjectId id) const {
    const auto hold = holds_.find(id);
    if (hold == holds_.end()) {
        return std::nullopt;
    }
    const std::span<const ObjectSurface> surfaces = surfaces_.of(hold->second.carrier);
    if (surfaces.empty() || !surfaces[0].form->model) {
        return std::nullopt;
    }
    const ModelInstance carrier = instanceOf(surfaces[0]);
    const std::optional<glm::dmat4> socket = carrier.model->socketIn(carrier.skin, hold->second.socket);
    if (!socket) {
        return std::nullopt;
    }
    return carrier.placement * *socket * hold->second.seat;
}

Placement Scene::placementOf(const Object& object) const {
    if (const std::optional<glm::dmat4> matrix = heldMatrixOf(object.id)) {
        return Placement::of(*matrix);
    }
    return object;
}

std::vector<Lamp> Scene::dynamicLamps() const {
    std::vector<Lamp> lamps = stage_ ? stage_->lamps : dynamicLamps_;
    if (!stage_) {
        lamps.insert(lamps.end(), switchedLamps_.begin(), switchedLamps_.end());
    }
    std::erase_if(lamps, [this](const Lamp& lamp) {
        return lamp.isSwitched && (lamp.power == 0 || baked_.levels().contains(lamp.id));
    });
    for (Lamp& lamp : lamps) {
        if (const std::optional<glm::dmat4> matrix = heldMatrixOf(lamp.id)) {
            const Placement held = Placement::of(*matrix);
            lamp.position = held.position;
            lamp.yaw = held.yaw;
            lamp.pitch = held.pitch;
            lamp.roll = held.roll;
        }
    }
    return lamps;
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
