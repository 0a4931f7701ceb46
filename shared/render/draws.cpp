#include "render/draws.h"

#include "render/ground_shadows.h"
#include "render/render_frame.h"

namespace corbel {

namespace {

/// Sets its material and tint as the view's options have them, and lists it.
void list(Frame& frame, Draw draw, const QString& material, Draws& draws) {
    draw.material = &frame.gpu.cache.material(frame.scene, material);
    const bool glass =
        draw.material->look.seeThrough() && !draw.cluster && !frame.options.wireframe && !frame.options.texels;
    if (frame.options.lightOnly && !glass) {
        draw.material = &frame.gpu.cache.material(frame.scene, {});
        draw.tint = glm::vec3(0.7F);
    }
    (glass ? draws.glass : draws.solid).push_back(std::move(draw));
}

void addCluster(Frame& frame, CellPos cluster, const BoxTest& mayShow, Draws& draws) {
    const World& world = frame.scene.world();
    const int index = world.clusterIndex(cluster);
    const GpuCluster& copy = frame.gpu.cache.cluster(frame.scene, index);
    const double hue = cluster.x * 2.4 + cluster.z * 1.1;
    const Vec3 tint = frame.options.tintClusters ? 1.0 + 0.8 * glm::cos(hue + Vec3(0, 2.1, 4.2)) : Vec3(1);
    for (const MeshBatch& batch : frame.scene.meshes().mesh(index)->batches) {
        if (mayShow(batch.bounds)) {
            const Draw draw{&copy.mesh, batch.firstIndex, batch.indexCount, nullptr, batch.bounds, tint, &copy.page,
                            &copy};
            batch.sky ? draws.sky.push_back(draw) : list(frame, draw, world.materialName(batch.material), draws);
        }
    }
}

/// Far larger than it can be, but known without posing it.
Box roughBounds(const Scene& scene, const Entity& entity) {
    const std::shared_ptr<const Model> model = scene.models.modelOf(entity);
    const Box rest = model ? model->restBounds() : Box{Vec3(-1), Vec3(1)};
    const double reach =
        glm::length(glm::max(-rest.min, rest.max)) * entity.scale * (model && !model->clips().empty() ? 8 : 1);
    return {entity.position - reach - 4.0, entity.position + reach + 4.0}; // With its shadow on the ground.
}

void addEntity(Frame& frame, const Entity& entity, const BoxTest& mayShow, Draws& draws) {
    const Scene& scene = frame.scene;
    const World& world = scene.world();
    Posed& posed = frame.entities[entity.id];
    if (!std::exchange(posed.entity, &entity)) {
        posed.instance = scene.instanceOf(entity);
        posed.bounds = posed.instance ? posed.instance->bounds() : figureOf(entity, world.settings()).bounds();
    }
    const CellPos cell = world.cellAt(entity.position);
    const bool baked = entity.castsBakedShadow() && world.bounds().contains(cell) &&
                       scene.baked().page(world.clusterIndex(clusterOf(cell)));
    if (!baked && !entity.isBox() && !world.seesThrough(entity.material) && mayShow(shadowBounds(posed.bounds))) {
        draws.groundShadows.push_back(posed.bounds);
    }
    if (mayShow(posed.bounds)) {
        ++draws.entities;
        posed.instance ? addModel(frame, posed, draws) : draws.figures.push_back(&posed);
    }
}

} // namespace

void addModel(Frame& frame, Posed& posed, Draws& draws) {
    const ModelInstance& instance = *posed.instance;
    const ModelContent& content = instance.model->content();
    if (posed.firstJoint < 0) {
        // Each joint is the three rows of its matrix, and whether it is the weighed bone's.
        posed.firstJoint = static_cast<int>(frame.joints.size() / 4);
        for (std::size_t joint = 0; joint < instance.skin.joints.size(); ++joint) {
            const glm::mat4 rows = glm::transpose(instance.skin.joints[joint]);
            frame.joints.insert(
                frame.joints.end(),
                {rows[0], rows[1], rows[2], glm::vec4(content.joints[joint].bone == instance.weighedBone ? 1 : 0)});
        }
        frame.stats.moving = frame.stats.moving || !instance.model->clips().empty();
    }
    const GlMesh& mesh = frame.gpu.cache.model(instance.model->sharedContent());
    for (const ModelPart& part : content.parts) {
        const QString material =
            instance.material.isEmpty() ? materialOf(*instance.model, instance.name, part) : instance.material;
        list(frame,
             {.mesh = &mesh,
              .first = part.firstIndex,
              .count = part.indexCount,
              .bounds = posed.bounds,
              .tint = material.isEmpty() ? part.colour : glm::vec3(1),
              .posed = &posed},
             material, draws);
    }
}

Draws gatherDraws(Frame& frame, const std::vector<CellPos>& clusters, const BoxTest& mayShow) {
    const Scene& scene = frame.scene;
    Draws draws;
    for (const CellPos cluster : clusters) {
        addCluster(frame, cluster, mayShow, draws);
    }
    for (const Entity& entity : scene.entities()) {
        if (entity.showsInPlay() && mayShow(roughBounds(scene, entity))) {
            addEntity(frame, entity, mayShow, draws);
        }
    }
    for (Posed& other : frame.others) {
        if (mayShow(other.bounds)) {
            addModel(frame, other, draws);
        }
    }
    for (const auto& [id, patch] : scene.patches()) {
        if (mayShow(patch->bounds)) {
            const GpuPatch& copy = frame.gpu.cache.patch(scene, patch);
            list(frame,
                 {.mesh = &copy.grid,
                  .count = copy.grid.count(),
                  .bounds = patch->bounds,
                  .page = copy.page.baked ? &copy.page : nullptr,
                  .patch = &copy},
                 patch->source.material, draws);
        }
    }
    return draws;
}

} // namespace corbel
