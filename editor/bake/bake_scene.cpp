#include "bake/bake_scene.h"

#include "assets/figures.h"
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "geometry/glass_slabs.h"

namespace corbel {

namespace {

std::vector<glm::vec3> trianglesOf(const Entity& entity, const World& world, const Models& models) {
    if (const std::optional<ModelInstance> instance = models.instanceOf(entity)) {
        return instance->triangles();
    }
    const Figure figure = figureOf(entity, world.settings());
    const glm::dmat4 placement = figure.placement();
    std::vector<glm::vec3> triangles;
    for (const FigureVertex& vertex : figureMesh(figure.kind)) {
        triangles.emplace_back(placement * glm::dvec4(vertex.position, 1));
    }
    return triangles;
}

/// Whether some ray from `box` towards the sun passes through `blocker`.
bool mayShade(const Box& blocker, const Box& box, const Vec3& toSun) {
    const Vec3 margin = (box.max - box.min) / 2.0 + 0.5;
    return intersect({box.centre(), toSun}, Box{blocker.min - margin, blocker.max + margin}).has_value();
}

} // namespace

Reflectance BakeScene::reflectanceOf(const Chart& chart) {
    const QString& name = input_->world.materialName(chart.material);
    if (chart.sky) {
        return {};
    }
    const auto meanOf = [this](const QString& image) {
        if (!imageColours_.contains(image)) {
            imageColours_.insert(image, image.isEmpty() ? Vec3(1) : meanColour(materialImage(image, input_->folder)));
        }
        return Vec3(imageColours_[image]);
    };
    if (!reflectances_.contains(name)) {
        const Material material = resolveMaterial(input_->world, name, input_->folder);
        const Vec3 colour = material.colour * meanOf(material.image);
        // An albedo of more than 1 would never settle.
        const Vec3 albedo = glm::min(colour, 1.0);
        const Vec3 glowColour = material.glowMap.isEmpty() ? colour : meanOf(material.glowMap);
        reflectances_.insert(name, {albedo, glowColour * material.glow});
    }
    return reflectances_[name];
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
        bake.probes = placeProbes(world, pos);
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
    for (const CellPos cluster : clustersOf(world.cellsUnder(box).intersected(world.bounds()))) {
        clusters.insert(world.clusterIndex(cluster));
    }
}

void BakeScene::takePatches(Disturbance& disturbance) {
    const World& world = input_->world;
    shapes_ = patchesOf(world, shapes_);
    std::erase_if(patches, [&](const auto& entry) {
        if (!shapes_.contains(entry.first)) {
            tracer_->setProp(entry.first, {});
            disturbance.add(world, entry.second.patch->bounds);
        }
        return !shapes_.contains(entry.first);
    });
    for (const auto& [id, patch] : shapes_) {
        PatchBake& bake = patches[id];
        const bool casts = !world.seesThrough(patch->source.material);
        if (bake.casts != casts || (bake.patch != patch && bake.shape != patch->shape())) {
            tracer_->setProp(id, casts ? patch->triangles() : std::vector<glm::vec3>(), true);
            if (bake.patch) {
                disturbance.add(world, bake.patch->bounds);
            }
            disturbance.add(world, patch->bounds);
            Disturbance under;
            under.add(world, patch->bounds);
            bake = {.patch = patch,
                    .shape = patch->shape(),
                    .casts = casts,
                    .clusters = {under.clusters.begin(), under.clusters.end()},
                    .result = bake.result};
        }
        bake.patch = patch;
    }
}

void BakeScene::takeProps(bool reload, Disturbance& disturbance) {
    const World& world = input_->world;
    const auto disturb = [&](const Box& box) { disturbance.add(world, box); };
    const auto casts = [&](const Entity& entity) {
        return entity.castsBakedShadow() && !world.seesThrough(entity.material);
    };
    std::erase_if(props_, [&](const auto& entry) {
        const auto* now = world.find<Entity>(entry.first);
        const bool gone = !now || !casts(*now);
        if (gone) {
            tracer_->setProp(entry.first, {});
            disturb(entry.second.bounds);
        }
        return gone;
    });
    for (const Entity& entity : world.all<Entity>()) {
        const auto old = props_.find(entity.id);
        if (!casts(entity) || (old != props_.end() && old->second.entity == entity && !reload)) {
            continue;
        }
        const std::vector<glm::vec3> triangles = trianglesOf(entity, world, models_);
        Prop prop{entity,
                  {entity.position, entity.position},
                  qHashBits(triangles.data(), triangles.size() * sizeof(glm::vec3))};
        std::ranges::for_each(triangles, [&](const Vec3& point) { prop.bounds.add(point); });
        if (old == props_.end() || old->second.hash != prop.hash) {
            tracer_->setProp(entity.id, triangles);
            disturb(prop.bounds);
            if (old != props_.end()) {
                disturb(old->second.bounds);
            }
        }
        props_[entity.id] = prop;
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
    input.world = withoutGlassSlabs(input.world);
    const World& world = input.world;
    meshes_.update(world, input.settings.density);
    Result<BakeSize> size = measureBake(world, meshes_, input.settings);
    CORBEL_TRY(size);
    if (!input_ || input_->world.bounds() != world.bounds() || input_->world.cellSize() != world.cellSize()) {
        clusters.assign(world.clusterCount(), {});
        tracer_ = std::make_unique<Tracer>();
        sources_ = {};
        props_.clear();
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
    takeProps(reload, disturbance);
    takePatches(disturbance);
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
