#include "bake/bake_scene.h"

#include "assets/figures.h"
#include "geometry/glass_slabs.h"
#include "lighting/lamps.h"
#include "scene/outskirts.h"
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

void BakeScene::relight(int cluster) {
    ClusterBake& bake = clusters[cluster];
    bake.wantsGlimpse = !bake.filtered.empty();
    bake.lit = false;
    bake.step = 0;
}

void BakeScene::redo(int cluster) {
    clusters[cluster].linked = false;
    clusters[cluster].shadows.clear();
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
    Films cutOuts = mesh ? materials_.cutOutsOf(*mesh) : Films();
    const bool hasOtherHoles = bake.cutOuts != cutOuts.hash();
    bake.cutOuts = cutOuts.hash();
    if (mesh != bake.mesh || hasOtherHoles) {
        tracer_->setCluster(index, mesh, std::move(cutOuts));
    }
    if (reshaped || hasOtherHoles) {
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
        reflectances.push_back(materials_.reflectanceOf(chart));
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

void BakeScene::takeOccluder(ObjectId owner, const Occluder& occluder, Disturbance& disturbance) {
    Footprint footprint{.hash = hashOfAll(occluder.albedos)};
    for (const FilmedTriangles* triangles : {&occluder.opaque, &occluder.glass}) {
        footprint.hash = hashOfAll(triangles->corners, qHash(triangles->films.hash(), footprint.hash));
        for (const glm::vec3& corner : triangles->corners) {
            footprint.bounds.add(Vec3(corner));
        }
    }
    const auto old = occluders_.find(owner);
    const bool isKnown = old != occluders_.end();
    if (isKnown ? old->second.hash == footprint.hash : footprint.bounds.empty()) {
        return;
    }
    if (isKnown) {
        disturbance.add(input_->world, old->second.bounds);
        occluders_.erase(old);
    }
    if (!footprint.bounds.empty()) {
        disturbance.add(input_->world, footprint.bounds);
        occluders_[owner] = footprint;
    }
    tracer_->setProp(owner, occluder.opaque, occluder.isThin);
    tracer_->setGlass(owner, occluder.glass, occluder.isThin);
    bouncePoints_.set(owner, occluder);
}

void BakeScene::takeGlass(const World& level, const Masonry& before, bool repaint, Disturbance& disturbance) {
    const auto take = [&](ObjectId owner, std::span<const LooseBody> bodies) {
        Occluder occluder;
        for (const LooseBody& body : bodies) {
            const TriangleMesh mesh = meshOf(*body.instance.model, {}, body.instance.skin);
            materials_.addTo(occluder, mesh, {{0, static_cast<int>(mesh.indices.size()), body.instance.material}},
                             glm::dmat4(1));
        }
        takeOccluder(owner, occluder, disturbance);
    };

    if (repaint || !level.clustersChangedSince(level_).empty()) {
        const std::vector<LooseBody> slabs = glassSlabsOf(level);
        for (int index = 0; index < std::max(glassSlabCount_, static_cast<int>(slabs.size())); ++index) {
            take(-1 - index,
                 index < std::ssize(slabs) ? std::span(slabs).subspan(index, 1) : std::span<const LooseBody>());
        }
        glassSlabCount_ = static_cast<int>(slabs.size());
    }
    level_ = level;

    for (const std::shared_ptr<const Body>& body : before.bodies()) {
        if (!body->glass.blocks().empty() && !masonry_.find(body->owner)) {
            take(body->owner, {});
        }
    }
    for (const std::shared_ptr<const Body>& body : masonry_.bodies()) {
        const bool hasGlass = !body->glass.blocks().empty() || occluders_.contains(body->owner);
        if (hasGlass && (repaint || before.find(body->owner) != body.get())) {
            std::vector<LooseBody> panes;
            addLooseBodies(panes, *body, body->glass);
            take(body->owner, panes);
        }
    }
}

void BakeScene::takeOccluders(const Surfaces& before, bool repaint, Disturbance& disturbance) {
    std::set<ObjectId> owners;
    for (const Surfaces* all : {&before, &std::as_const(surfaces_)}) {
        std::ranges::transform(*all, std::inserter(owners, owners.end()), &ObjectSurface::owner);
    }
    for (const ObjectId owner : owners) {
        if (repaint || !std::ranges::equal(before.of(owner), surfaces_.of(owner), areAlike)) {
            Occluder occluder;
            for (const ObjectSurface& surface : surfaces_.of(owner)) {
                materials_.addTo(occluder, surface.form->mesh(), surface.parts(), surface.matrix);
                occluder.isThin = occluder.isThin || surface.isThin();
            }
            takeOccluder(owner, occluder, disturbance);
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

void BakeScene::takeSurfaces() {
    std::map<ObjectId, SurfaceBake> before = std::exchange(surfaces, {});
    for (const ObjectSurface& surface : surfaces_) {
        const std::uint64_t shape = surface.lightShape(input_->settings.density);
        if (shape == 0 || (!surface.form->patch && input_->world.seesThrough(surface.material))) {
            continue;
        }
        SurfaceBake& bake = surfaces[surface.owner];
        bake = std::move(before[surface.owner]);
        bake.surface = surface;
        if (bake.shape != shape) {
            Disturbance under;
            under.add(input_->world, surface.bounds);
            bake.shape = shape;
            bake.clusters.assign(under.clusters.begin(), under.clusters.end());
        }
        // Until it is baked again, the probes light a prop. They follow a dragged lamp, and its page would not.
        const auto isRelit = [this](int index) { return clusters[index].mesh && clusters[index].wantsGlimpse; };
        if (!surface.form->patch && std::ranges::any_of(bake.clusters, isRelit)) {
            bake.result = nullptr;
        }
    }
}

void BakeScene::takeLayers() {
    std::map<ObjectId, LayerBake> before = std::exchange(layers, {});
    for (const Lamp& lamp : switchedLampsOf(input_->world)) {
        LayerBake& old = before[lamp.id];
        layers[lamp.id] = old.lamp == layerLampOf(lamp) ? std::move(old) : LayerBake{layerLampOf(lamp)};
    }
}

void BakeScene::takeSun(const BakeInput& old, const Disturbance& disturbance) {
    const WorldSettings& settings = input_->world.settings();
    const bool hasSky = std::ranges::any_of(
        clusters, [](const ClusterBake& bake) { return bake.mesh && bake.mesh->batches.back().sky; });
    std::optional<SunEmitter> sun;
    if (hasSky && settings.sunStrength > 0) {
        sun.emplace(settings);
    }
    if (!sun_) { // Otherwise the old one stays for now: the edit that closes the last sky still moves its shadows.
        sun_ = sun;
    }
    spread(disturbance);
    sun_ = sun;
    if (!hasSky) {
        std::ranges::for_each(clusters, [](ClusterBake& bake) { bake.shadows.erase(sunShadowKey); });
        return;
    }

    const SunEmitter before(old.world.settings());
    const SunEmitter after(settings);
    dome_.update(settings, input_->folder, input_->assetRevision);
    const SkyZones oldSky = std::exchange(sky_, dome_.zones);
    if (const std::optional<Outskirts> land = outskirtsOf(input_->world);
        land && dome_.image) { // It hides the lower half.
        const glm::vec3 received = glm::vec3(settings.sky) + after.on({}, {0, 1, 0});
        sky_.back() = received * materials_.albedoOf(input_->world.materialName(land->finish.material));
    }
    for (int index = 0; index < std::ssize(clusters); ++index) {
        if (before.toSun != after.toSun || before.light == glm::vec3() || after.light == glm::vec3()) {
            clusters[index].shadows.erase(sunShadowKey);
        }
        if (before.toSun != after.toSun || before.light != after.light) {
            relight(index);
        }
        if (sky_ != oldSky) {
            clusters[index].step = 0;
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
        if (disturbed(index)) {
            bake.shadows.clear();
        }
        if (bake.mesh && (disturbed(index) || (sun_ && std::ranges::any_of(disturbance.boxes, shades)))) {
            bake.shadows.erase(sunShadowKey);
            relight(index);
        }
    }
}

Result<BakeSize> BakeScene::update(BakeInput input) {
    const World level = withoutOmitted(input.world);
    const Masonry oldMasonry = masonry_;
    masonry_.update(withoutGlassSlabs(level));
    input.world = masonry_.world();
    const World& world = input.world;
    meshes_.update(masonry_, input.settings.density);
    Result<BakeSize> size = measureBake(world, meshes_, input.settings);
    CORBEL_TRY(size);
    const bool startsOver =
        !input_ || input_->world.bounds() != world.bounds() || input_->world.cellSize() != world.cellSize();
    if (startsOver) {
        clusters.assign(world.clusterCount(), {});
        tracer_ = std::make_unique<Tracer>();
        sources_ = {};
        surfaces_ = {};
        occluders_.clear();
        bouncePoints_ = BouncePoints(world);
        surfaces.clear();
        layers.clear();
    }
    const BakeInput old = std::exchange(input_, input).value_or(input);
    const bool reload = old.folder != input.folder || old.assetRevision != input.assetRevision;
    if (reload || models_.folder() != input.folder) {

        models_ = Models(input.folder);
    }
    models_ = models_.with(input.unsavedModels);
    materials_.update(world, input.folder, reload);
    const bool repaint =
        startsOver || reload || old.world.materials() != world.materials() || old.settings != input.settings;
    Disturbance disturbance;
    for (const CellPos cluster : world.clusters()) {
        takeCluster(cluster, repaint, disturbance);
    }
    const Surfaces before = surfaces_;
    SurfaceRecipes recipes = recipesOf(world);
    std::erase_if(recipes, [](const SurfaceRecipe& recipe) { return !recipe.role.isStatic; });
    surfaces_.update(recipes, models_);
    takeGlass(level, oldMasonry, repaint, disturbance);
    takeOccluders(before, repaint, disturbance);
    tracer_->commit();

    takeSun(old, disturbance);
    sources_.setLamps(world, lampsOf(world, LightMode::Baked));
    const std::set<int> noted = sources_.settle(world);
    const bool otherRays =
        gatherRays(old.settings) != gatherRays(input.settings) || old.settings.seed != input.settings.seed;
    for (int index = 0; index < std::ssize(clusters); ++index) {
        if (noted.contains(index)) {
            relight(index);
        }
        if (otherRays) {
            redo(index);
        }
        if (old.settings.bounces != input.settings.bounces) {
            clusters[index].step = 0;
        }
    }
    takeSurfaces();
    takeLayers();
    return size;
}

} // namespace corbel
