#include "render/draws.h"

#include "render/model_draws.h"
#include "render/render_frame.h"

namespace corbel {

namespace {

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
                            .batch = &batch,
                            .coating = isCoat ? Coating::Coat : Coating::None,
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

void addPatch(Frame& frame, const ObjectSurface& surface, Draws& draws) {
    const GpuPatch& copy = frame.gpu.cache.patch(frame.scene, surface);
    const Draw draw{.mesh = &copy.grid,
                    .count = copy.grid.count(),
                    .bounds = surface.bounds,
                    .page = copy.page.baked ? &copy.page : nullptr,
                    .patch = &copy};
    addDraw(frame, draw, frame.gpu.cache.material(frame.scene, surface.material), draws);
}

} // namespace

void addDraw(Frame& frame, Draw draw, const GpuMaterial& material, Draws& draws) {
    const DrawOptions& options = frame.options;
    draw.material = &material;
    if (draw.isClear() && !options.wireframe && options.shading != Shading::Texels) {
        draws.clear.push_back(std::move(draw));
        return;
    }
    if (options.shading == Shading::LightOnly) {
        constexpr float plainGrey = 0.7F;
        draw.material = &frame.gpu.cache.material(frame.scene, {});
        draw.tint = glm::vec3(plainGrey);
    }
    draw.blends = draw.material->source.blends && !draw.cluster && !options.wireframe && !draw.showsBoneWeights();
    draws.solid.push_back(std::move(draw));
}

Draws gatherDraws(Frame& frame, const std::vector<CellPos>& clusters, const BoxTest& mayShow, const Hiding& hiding,
                  ObjectId unseen) {
    const Scene& scene = frame.scene;
    const auto isShown = [&](const ObjectSurface& surface) {
        return surface.shown == Shown::Always && surface.owner != unseen &&
               !hiding.hides(surface.owner, surface.bounds);
    };
    Draws draws;
    for (const CellPos cluster : scene.readyToDraw(clusters)) {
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
    using Key = std::tuple<const GlMesh*, int, const GpuMaterial*, const GpuPage*, std::vector<int>, std::vector<int>,
                           std::array<int, 3>>;
    std::map<Key, std::size_t> firsts;
    std::vector<std::pair<std::size_t, std::size_t>> order;
    order.reserve(draws.size());
    for (std::size_t index = 0; index < draws.size(); ++index) {
        const Draw& draw = draws[index];
        std::size_t first = index;
        if (draw.posed) {
            first = firsts
                        .try_emplace(
                            {draw.mesh, draw.first, draw.material, draw.page, draw.lights, draw.shadowedBy, draw.rooms},
                            index)
                        .first->second;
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
