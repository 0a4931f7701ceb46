#include "bake/bake_scene.h"

#include "assets/figures.h"
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "geometry/glass_slabs.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

bool areAlike(const ObjectSurface& a, const ObjectSurface& b) {
    return a.form == b.form && a.placement == b.placement && a.material == b.material && a.colour == b.colour;
}

template <typename T>
std::size_t hashOfAll(const std::vector<T>& values, std::size_t seed = 0) {
    return qHashBits(values.data(), values.size() * sizeof(T), seed);
}

/// Whether some ray from `box` towards the sun passes through `blocker`.
bool mayShade(const Box& blocker, const Box& box, const Vec3& toSun) {
    const Vec3 margin = (box.max - box.min) / 2.0 + 0.5;
    return intersect({box.centre(), toSun}, Box{blocker.min - margin, blocker.max + margin}).has_value();
}

} // namespace

Reflectance BakeScene::reflectanceOf(const Material& material) {
    const auto meanOf = [this](const QString& image) {
        if (!imageColours_.contains(image)) {
            imageColours_.insert(image, image.isEmpty() ? Vec3(1) : meanColour(materialImage(image, input_->folder)));
        }
        return Vec3(imageColours_[image]);
    };
    const Vec3 colour = material.colour * meanOf(material.image);
    // An albedo of more than 1 would never settle.
    const Vec3 albedo = glm::min(colour, 1.0);
    return {albedo, (material.glowsInOwnColour() ? colour : meanOf(material.glowMap)) * material.glowFactor()};
}

Reflectance BakeScene::reflectanceOf(const QString& name) {
    if (!reflectances_.contains(name)) {
        reflectances_.insert(name, reflectanceOf(resolveMaterial(input_->world, name, input_->folder)));
    }
    return reflectances_[name];
}

Reflectance BakeScene::reflectanceOf(const Chart& chart) {
    if (chart.sky) {
        return {};
    }
    const World& world = input_->world;
    Reflectance mean = reflectanceOf(chart.material.nameIn(world));
    for (const auto& [material, share] : chart.coats) {
        const Reflectance coat = reflectanceOf(world.materialName(material));
        mean = {glm::mix(mean.albedo, coat.albedo, share), glm::mix(mean.glow, coat.glow, share)};
    }
    return mean;
}

void BakeScene::relight(int cluster) {
    ClusterBake& bake = clusters[cluster];
    bake.wantsGlimpse = !bake.filtered.empty();
    bake.lit = false;
    bake.step = 0;
}

void BakeScene::redo(int cluster) {
    clusters[cluster].linked = false;
    clusters[cluster].lit = false;
    clusters[cluster].step = 0;
}

void BakeScene::takeCluster(CellPos pos, bool repaint, Disturbance& disturbance) {
    const World& world = input_->world;
    const int index = world.clusterIndex(pos);
    ClusterBake& bake = clusters[index];
    const auto& mesh = meshes_.mesh(index);
    if (mesh == bake.mesh && (!repaint || !mesh)) {
        return;
    }
    const bool reshaped = !mesh || !bake.mesh || mesh->atlas->hash != bake.atlas().hash;
    if (mesh != bake.mesh) {
        tracer_->setCluster(index, mesh);
    }
    if (reshaped) {
        disturbance.clusters.insert(index);
        if (mesh) {
            disturbance.boxes.push_back(mesh->bounds);
        }
        if (bake.mesh) {
            disturbance.boxes.push_back(bake.mesh->bounds);
        }
    }
    if (!mesh) {
        bake = {};
        sources_.setGlows(world, index, {});
        return;
    }
    if (reshaped) {
        bake.layOut(mesh);
        bake.probes = placeProbes(masonry_, pos);
    }
    bake.mesh = mesh;
    bake.setBounces(input_->settings.bounces);
    std::vector<Reflectance> reflectances;
    std::vector<GlowEmitter> glows;
    for (const Chart& chart : bake.atlas().charts) {
        reflectances.push_back(reflectanceOf(chart));
        if (reflectances.back().glow != glm::vec3()) {
            glows.emplace_back(chart, reflectances.back().glow);
        }
    }
    if (reshaped || reflectances != bake.reflectances) {
        bake.reflectances = std::move(reflectances);
        bake.step = 0;
        sources_.setGlows(world, index, glows);
    }
}

void BakeScene::Disturbance::add(const World& world, const Box& box) {
    boxes.push_back(box);
    constexpr double margin = 0.05; // Bounce points lie a little off their surface.
    const CellRect cells = world.cellsUnder({box.min - margin, box.max + margin});
    for (const CellPos cluster : clustersOf(cells.intersected(world.bounds()))) {
        clusters.insert(world.clusterIndex(cluster));
    }
}

Occluder BakeScene::occluderOf(std::span<const ObjectSurface> surfaces) {
    Occluder occluder;
    for (const ObjectSurface& surface : surfaces) {
        if (input_->world.seesThrough(surface.material)) {
            continue;
        }
        const std::vector<glm::vec3> corners = surface.corners();
        for (const TriangleMesh::Part& part : surface.parts()) {
            const Material* stored = input_->world.findMaterial(part.material);
            const Material* material = stored || !part.own ? stored : &*part.own;
            if (material && (material->seeThrough() || (material->blends && material->opacity < material->cutOff))) {
                continue;
            }
            const glm::vec3 albedo = (material ? reflectanceOf(*material) : reflectanceOf(part.material)).albedo;
            std::ranges::copy(std::span(corners).subspan(part.firstIndex, part.indexCount),
                              std::back_inserter(occluder.corners));
            occluder.albedos.resize(occluder.corners.size() / 3, albedo);
        }
        occluder.isThin = occluder.isThin || surface.isThin();
    }
    return occluder;
}

void BakeScene::takeOccluder(ObjectId owner, const Occluder& occluder, Disturbance& disturbance) {
    Footprint footprint{.hash = hashOfAll(occluder.albedos, hashOfAll(occluder.corners))};
    for (const glm::vec3& corner : occluder.corners) {
        footprint.bounds.add(Vec3(corner));
    }
    const auto old = occluders_.find(owner);
    const bool isKnown = old != occluders_.end();
    if (isKnown ? old->second.hash == footprint.hash : occluder.corners.empty()) {
        return;
    }
    if (isKnown) {
        disturbance.add(input_->world, old->second.bounds);
        occluders_.erase(old);
    }
    if (!occluder.corners.empty()) {
        disturbance.add(input_->world, footprint.bounds);
        occluders_[owner] = footprint;
    }
    tracer_->setProp(owner, occluder.corners, occluder.isThin);
    bouncePoints_.set(owner, occluder);
}

void BakeScene::takeOccluders(const Surfaces& before, bool repaint, Disturbance& disturbance) {
    std::set<ObjectId> owners;
    for (const Surfaces* surfaces : {&before, &std::as_const(surfaces_)}) {
        std::ranges::transform(*surfaces, std::inserter(owners, owners.end()), &ObjectSurface::owner);
    }
    for (const ObjectId owner : owners) {
        if (repaint || !std::ranges::equal(before.of(owner), surfaces_.of(owner), areAlike)) {
            takeOccluder(owner, occluderOf(surfaces_.of(owner)), disturbance);
        }
    }
    for (const int index : disturbance.clusters) {
        ClusterBake& bake = clusters[index];
        if (!bake.mesh) {
            bouncePoints_.settle(index, 0, 0);
            continue;
        }
        const auto firstNode = static_cast<int>(bake.atlas().nodes);
        bake.setBouncePoints(bouncePoints_.settle(index, firstNode, nodeLimit - firstNode));
    }
}

void BakeScene::takePatches() {
    const std::map<ObjectId, PatchBake> before = std::exchange(patches, {});
    for (const ObjectSurface& surface : surfaces_) {
        if (!surface.isLightmapped()) {
            continue;
        }
        const auto old = before.find(surface.owner);
        PatchBake& bake = patches[surface.owner];
        if (old != before.end()) {
            bake = old->second;
        }
        if (bake.patch != surface.form->patch) {
            Disturbance under;
            under.add(input_->world, surface.bounds);
            bake.patch = surface.form->patch;
            bake.shape = bake.patch->shape();
            bake.clusters.assign(under.clusters.begin(), under.clusters.end());
        }
    }
}

void BakeScene::spread(const Disturbance& disturbance) {
    sources_.reshape(input_->world, disturbance.clusters);
    for (int index = 0; index < std::ssize(clusters) && !disturbance.clusters.empty(); ++index) {
        ClusterBake& bake = clusters[index];
        const auto disturbed = [&](int cluster) { return disturbance.clusters.contains(cluster); };
        if (disturbed(index) || std::ranges::any_of(bake.links.sees, disturbed)) {
            bake.linked = false;
            bake.step = 0;
        }
        const auto shades = [&](const Box& box) { return mayShade(box, bake.mesh->bounds, sun_->toSun); };
        if (bake.mesh && (disturbed(index) || (sun_ && std::ranges::any_of(disturbance.boxes, shades)))) {
            relight(index);
        }
    }
}

Result<BakeSize> BakeScene::update(BakeInput input) {
    masonry_.update(withoutGlassSlabs(withoutOmitted(input.world)));
    input.world = masonry_.world();
    const World& world = input.world;
    meshes_.update(masonry_, input.settings.density);
    Result<BakeSize> size = measureBake(world, meshes_, input.settings);
    CORBEL_TRY(size);
    if (!input_ || input_->world.bounds() != world.bounds() || input_->world.cellSize() != world.cellSize()) {
        clusters.assign(world.clusterCount(), {});
        tracer_ = std::make_unique<Tracer>();
        sources_ = {};
        surfaces_ = {};
        occluders_.clear();
        bouncePoints_ = BouncePoints(world);
        patches.clear();
    }
    const BakeInput old = std::exchange(input_, input).value_or(input);
    const bool reload = old.folder != input.folder || old.assetRevision != input.assetRevision;
    if (reload || models_.folder() != input.folder) {
        imageColours_.clear();
        models_ = Models(input.folder);
    }
    models_ = models_.with(input.unsavedModels);
    const bool repaint = reload || old.world.materials() != world.materials() || old.settings != input.settings;
    if (repaint) {
        reflectances_.clear();
    }
    Disturbance disturbance;
    for (const CellPos cluster : world.clusters()) {
        takeCluster(cluster, repaint, disturbance);
    }
    const Surfaces before = surfaces_;
    SurfaceRecipes recipes = recipesOf(world);
    std::erase_if(recipes, [](const SurfaceRecipe& recipe) { return !recipe.role.isStatic; });
    surfaces_.update(recipes, models_);
    takeOccluders(before, repaint, disturbance);
    takePatches();
    tracer_->commit();

    const bool hasSky = std::ranges::any_of(
        clusters, [](const ClusterBake& bake) { return bake.mesh && bake.mesh->batches.back().sky; });
    const auto sunOf = [](const World& each) {
        const SunEmitter sun(each.settings());
        return std::pair(sun.toSun, sun.light);
    };
    const bool otherSun = hasSky && sunOf(old.world) != sunOf(world);
    std::optional<SunEmitter> sun;
    if (hasSky && world.settings().sunStrength > 0) {
        sun.emplace(world.settings());
    }
    if (!sun_) { // Otherwise the old one stays for now: the edit that closes the last sky still moves its shadows.
        sun_ = sun;
    }
    spread(disturbance);
    sun_ = sun;
    sources_.setLamps(world);
    const std::set<int> noted = sources_.settle(world);
    const bool otherRays =
        gatherRays(old.settings) != gatherRays(input.settings) || old.settings.seed != input.settings.seed;
    for (int index = 0; index < std::ssize(clusters); ++index) {
        if (noted.contains(index) || otherSun) {
            relight(index);
        }
        if (otherRays) {
            redo(index);
        }
        if (old.settings.bounces != input.settings.bounces ||
            (hasSky && old.world.settings().sky != world.settings().sky)) {
            clusters[index].step = 0;
        }
    }
    return size;
}

} // namespace corbel
