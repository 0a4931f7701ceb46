#include "render/draws.h"

#include "render/ground_shadows.h"
#include "render/render_frame.h"

namespace corbel {

namespace {

/// Sets its material and tint as the view's options have them, and lists it for its pass.
void addDraw(Frame& frame, Draw draw, const GpuMaterial& material, Draws& draws) {
    const DrawOptions& options = frame.options;
    draw.material = &material;
    if (draw.material->source.seeThrough() && !draw.cluster && !options.wireframe && !options.texels) {
        draws.glass.push_back(std::move(draw));
        return;
    }
    if (options.lightOnly) {
        constexpr float plainGrey = 0.7F;
        draw.material = &frame.gpu.cache.material(frame.scene, {});
        draw.tint = glm::vec3(plainGrey);
    }
    draw.blends = draw.material->source.blends && !draw.cluster && !options.wireframe && !draw.showsBoneWeights();
    draws.solid.push_back(std::move(draw));
}

/// A colour that differs from those of the clusters around it.
Vec3 tintOf(CellPos cluster) {
    const double hue = cluster.x * 2.4 + cluster.z * 1.1;
    return 1.0 + 0.8 * glm::cos(hue + Vec3(0, 2.1, 4.2));
}

/// The first and the end of each stretch of a batch's indices that is not of a hidden object.
std::vector<std::pair<int, int>> shownStretchesOf(const MeshBatch& batch, const Hiding& hiding) {
    const int end = batch.firstIndex + batch.indexCount;
    std::vector<std::pair<int, int>> stretches{{batch.firstIndex, end}};
    for (std::size_t index = 0; index < batch.shares.size() && !hiding.objects.empty(); ++index) {
        if (std::ranges::binary_search(hiding.objects, batch.shares[index].owner)) {
            stretches.back().second = batch.shares[index].firstIndex;
            stretches.emplace_back(index + 1 < batch.shares.size() ? batch.shares[index + 1].firstIndex : end, end);
        }
    }
    std::erase_if(stretches, [](const std::pair<int, int>& stretch) { return stretch.first == stretch.second; });
    return stretches;
}

void addCluster(Frame& frame, CellPos cluster, const BoxTest& mayShow, const Hiding& hiding, Draws& draws) {
    const World& world = frame.scene.world();
    const int index = world.clusterIndex(cluster);
    const GpuCluster& copy = frame.gpu.cache.cluster(frame.scene, index);
    const ClusterMesh& mesh = *frame.scene.meshes().mesh(index);
    const Vec3 tint = frame.options.tintClusters ? tintOf(cluster) : Vec3(1);
    const auto addBatch = [&](const MeshBatch& batch, bool isCoat) {
        if (!mayShow(batch.bounds)) {
            return;
        }
        const bool showsInside = !batch.shares.empty() && hiding.opensMasonry();
        for (const auto& [first, end] : shownStretchesOf(batch, hiding)) {
            const Draw draw{.mesh = &copy.mesh,
                            .first = first,
                            .count = end - first,
                            .bounds = batch.bounds,
                            .tint = tint,
                            .page = &copy.page,
                            .cluster = &copy,
                            .isCoat = isCoat,
                            .culled = showsInside ? Culled::None : Culled::Backs,
                            .showsInside = showsInside};
            if (batch.sky) {
                draws.sky.push_back(draw);
            } else {
                addDraw(frame, draw, frame.gpu.cache.material(frame.scene, batch.material.nameIn(world)), draws);
            }
        }
    };
    for (const MeshBatch& batch : mesh.batches) {
        addBatch(batch, false);
    }
    for (const MeshBatch& batch : mesh.coats) {
        addBatch(batch, true);
    }
}

/// Far larger than it can be, but known without posing it.
Box roughBounds(const ObjectSurface& surface) {
    constexpr double clipReach = 8;   // A clip may take it this many times as far from its feet.
    constexpr double shadowReach = 4; // Metres.
    const Model* model = surface.form->model.get();
    if (!model || model->clips().empty()) {
        return {surface.bounds.min - shadowReach, surface.bounds.max + shadowReach};
    }
    const Box& rest = model->restBounds();
    const Placement& placement = surface.placement;
    const Vec3 stretch = glm::abs(placement.stretch);
    const double scale = placement.scale * std::max({stretch.x, stretch.y, stretch.z});
    const double reach = glm::length(glm::max(-rest.min, rest.max)) * scale * clipReach + shadowReach;
    return {placement.position - reach, placement.position + reach};
}

/// Whether a soft spot on the ground has to stand in for its shadow.
bool needsGroundShadow(const Scene& scene, const ObjectSurface& surface) {
    const World& world = scene.world();
    const CellPos cell = world.cellAt(surface.placement.position);
    const bool isBaked =
        surface.isStatic && world.bounds().contains(cell) && scene.baked().page(world.clusterIndex(clusterOf(cell)));
    return !isBaked && !surface.isBox() && !world.seesThrough(surface.material);
}

void addPatch(Frame& frame, const ObjectSurface& surface, Draws& draws) {
    const GpuPatch& copy = frame.gpu.cache.patch(frame.scene, surface);
    const Draw draw{.mesh = &copy.grid,
                    .count = copy.grid.count(),
                    .bounds = surface.bounds,
                    .page = copy.page.baked ? &copy.page : nullptr,
                    .patch = &copy};
    addDraw(frame, draw, frame.gpu.cache.material(frame.scene, surface.material), draws);
}

/// Each joint is the three rows of its matrix, and then whether it is the weighed bone's, where its dual form is, and
/// where the shares of the morph targets are. Those two follow the joints.
void addSkin(std::vector<glm::vec4>& table, const ModelInstance& instance) {
    const Skin& skin = instance.skin;
    const std::size_t firstDual = table.size() + 4 * skin.joints.size();
    const std::size_t firstTarget = firstDual + 3 * skin.duals.size();
    for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
        const glm::mat4 rows = glm::transpose(skin.joints[joint]);
        const bool weighed = instance.model->content().joints[joint].bone == instance.weighedBone;
        table.insert(table.end(),
                     {rows[0], rows[1], rows[2], glm::vec4(weighed ? 1 : 0, firstDual + 3 * joint, firstTarget, 0)});
    }
    for (const auto& [real, dual, scale] : skin.duals) {
        table.insert(table.end(), {{real.x, real.y, real.z, real.w}, {dual.x, dual.y, dual.z, dual.w}, {scale, 0}});
    }
    for (const float share : skin.targets) {
        table.emplace_back(share);
    }
}

int detailLevelOf(const Frame& frame, const Posed& posed) {
    const Model& model = *posed.instance->model;
    if (model.triangles() < fewestSimplified || !model.edits().simplifies) {
        return 0;
    }
    const glm::dmat3 axes(posed.instance->placement);
    const double scale = std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    return detailLevelFor(model.extent() * scale / (posed.bounds.distanceTo(frame.camera.eye) * frame.pixelSpread));
}

/// For a submesh that is seen from one side only. A mirrored one winds the other way.
Culled unseenSideOf(const ModelInstance& instance, const Submesh& submesh) {
    const ModelContent& content = instance.model->content();
    const int joint = content.vertices[content.indices[submesh.firstIndex]].joints[0];
    const double volume = glm::determinant(glm::dmat3(instance.placement) * glm::dmat3(instance.skin.joints[joint]));
    return volume < 0 ? Culled::Fronts : Culled::Backs;
}

/// For a model or a figure.
void addPosed(Frame& frame, const ObjectSurface& surface, const BoxTest& mayShow, Draws& draws) {
    Posed& posed = frame.posed[&surface];
    if (!posed.surface) {
        posed.surface = &surface;
        if (surface.form->model) {
            posed.instance = frame.scene.instanceOf(surface);
        }
        posed.bounds = posed.instance ? posed.instance->bounds() : surface.bounds;
    }
    if (needsGroundShadow(frame.scene, surface) && !frame.scene.isHeld(surface.owner) &&
        mayShow(shadowBounds(posed.bounds))) {
        draws.groundShadows.push_back(posed.bounds);
    }
    if (mayShow(posed.bounds)) {
        ++draws.entities;
        if (posed.instance) {
            addModel(frame, posed, draws);
        } else {
            draws.figures.push_back(&posed);
        }
    }
}

} // namespace

void addModel(Frame& frame, Posed& posed, Draws& draws) {
    const ModelInstance& instance = *posed.instance;

    // The copies of a model that has no clips are all in one pose.
    const bool isStill = posed.surface && instance.model->clips().empty();
    if (isStill && frame.stillJoints.contains(instance.model.get())) {
        posed.firstJoint = frame.stillJoints.at(instance.model.get());
    }
    if (posed.firstJoint < 0) {
        posed.firstJoint = static_cast<int>(frame.joints.size());
        addSkin(frame.joints, instance);
        frame.stats.moving = frame.stats.moving || !instance.model->clips().empty();
        if (isStill) {
            frame.stillJoints[instance.model.get()] = posed.firstJoint;
        }
    }
    GpuCache& cache = frame.gpu.cache;
    GpuModel& copy = cache.model(instance.model->sharedContent());
    const std::vector<IndexRange> ranges = copy.rangesAt(instance.model, detailLevelOf(frame, posed));
    const std::vector<GpuMaterial>& materials = cache.materialsOf(frame.scene, instance);
    const GpuMaterial* cover = instance.material.isEmpty() ? nullptr : &cache.material(frame.scene, instance.material);

    // Submeshes that follow each other and are alike take one draw.
    Draw run{.mesh = &copy.mesh, .bounds = posed.bounds, .posed = &posed, .model = &copy};
    const auto endRun = [&] {
        if (run.count > 0) {
            addDraw(frame, run, *run.material, draws);
        }
    };
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const Submesh& submesh = instance.model->submeshes()[index];
        if (!instance.model->shows(index) || ranges[index].count == 0) {
            continue;
        }
        const GpuMaterial* material = cover ? cover : &materials[submesh.part];
        const Culled culled = material->source.twoSided ? Culled::None : unseenSideOf(instance, submesh);
        if (material != run.material || culled != run.culled || ranges[index].first != run.first + run.count) {
            endRun();
            run.material = material;
            run.culled = culled;
            run.first = ranges[index].first;
            run.count = 0;
        }
        run.count += ranges[index].count;
    }
    endRun();
}

Draws gatherDraws(Frame& frame, const std::vector<CellPos>& clusters, const BoxTest& mayShow, const Hiding& hiding) {
    const Scene& scene = frame.scene;
    const auto isShown = [&](const ObjectSurface& surface) {
        return surface.shown == Shown::Always && !hiding.hides(surface.owner, surface.bounds);
    };
    Draws draws;
    for (const CellPos cluster : clusters) {
        addCluster(frame, cluster, mayShow, hiding, draws);
    }
    for (const ObjectSurface& surface : scene.surfaces()) {
        if (isShown(surface) && !surface.form->patch &&
            (mayShow(roughBounds(surface)) || scene.isHeld(surface.owner))) {
            addPosed(frame, surface, mayShow, draws);
        }
    }
    for (Posed& other : frame.others) {
        const bool isHidden = hiding.hides(other.owner, other.bounds) ||
                              hiding.cells.contains(scene.world().cellAt(other.bounds.centre()));
        if (mayShow(other.bounds) && !isHidden) {
            addModel(frame, other, draws);
        }
    }
    // Patches have shaders of their own, so they come together.
    for (const ObjectSurface& surface : scene.surfaces()) {
        if (isShown(surface) && surface.form->patch && mayShow(surface.bounds)) {
            addPatch(frame, surface, draws);
        }
    }
    return draws;
}

void groupCopies(std::span<Draw> draws) {
    // Each group goes where its first member was, so that the order does not depend on addresses.
    using Key = std::tuple<const GlMesh*, int, const GpuMaterial*, std::vector<int>>;
    std::map<Key, std::size_t> firsts;
    std::vector<std::pair<std::size_t, std::size_t>> order;
    order.reserve(draws.size());
    for (std::size_t index = 0; index < draws.size(); ++index) {
        const Draw& draw = draws[index];
        std::size_t first = index;
        if (draw.posed) {
            first = firsts.try_emplace({draw.mesh, draw.first, draw.material, draw.lights}, index).first->second;
        }
        order.emplace_back(first, index);
    }
    if (std::ranges::is_sorted(order)) {
        return;
    }
    std::ranges::sort(order);
    std::vector<Draw> grouped;
    grouped.reserve(draws.size());
    for (const auto& [first, index] : order) {
        grouped.push_back(std::move(draws[index]));
    }
    std::ranges::move(grouped, draws.begin());
}

} // namespace corbel
