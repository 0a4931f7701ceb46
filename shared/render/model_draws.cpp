#include "render/model_draws.h"

#include "render/ground_shadows.h"
#include "render/render_frame.h"

namespace corbel {
namespace {

/// Whether a soft spot on the ground has to stand in for its shadow.
bool needsGroundShadow(const Scene& scene, const ObjectSurface& surface) {
    const World& world = scene.world();
    const CellPos cell = world.cellAt(surface.placement.position);
    const bool isBaked =
        surface.isStatic && world.bounds().contains(cell) && scene.baked().page(world.clusterIndex(clusterOf(cell)));
    return !isBaked && !surface.isBox() && !world.seesThrough(surface.material);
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

/// A prop is small beside the reach of a lamp, so all of it flickers as its mean light does.
glm::vec3 flickerOf(const Frame& frame, ObjectId owner, const LightPage& page) {
    const LampLevels& wavering = frame.gpu.cache.wavering();
    glm::vec3 change;
    for (const auto& [lamp, layer] : frame.scene.baked().layersOfSurface(owner)) {
        if (wavering.contains(lamp)) {
            change += meanLightOf(*layer) * wavering.at(lamp);
        }
    }
    return change == glm::vec3() ? glm::vec3(1) : 1.0F + change / (meanLightOf(page) + 1e-6F);
}

void addProp(Frame& frame, Posed& posed, const std::shared_ptr<const LightPage>& page, Draws& draws) {
    const ModelInstance& instance = *posed.instance;
    GpuCache& cache = frame.gpu.cache;
    posed.charts = frame.scene.chartsOf(*posed.surface);
    GpuProp& copy = cache.prop(posed.charts);
    const GpuProp::Place place = copy.place(posed.surface->owner, page);
    posed.pageRect = place.rect;
    posed.flicker = flickerOf(frame, posed.surface->owner, *page);

    const std::vector<GpuMaterial>& materials = cache.materialsOf(frame.scene, instance);
    const GpuMaterial* cover = instance.material.isEmpty() ? nullptr : &cache.material(frame.scene, instance.material);
    const Culled unseen = glm::determinant(instance.placement) < 0 ? Culled::Fronts : Culled::Backs;
    for (const TriangleMesh::Part& part : posed.charts->mesh.parts) {
        const GpuMaterial& material = cover ? *cover : materials[part.modelPart];
        const Draw draw{.mesh = &copy.mesh,
                        .first = part.firstIndex,
                        .count = part.indexCount,
                        .bounds = posed.bounds,
                        .page = place.sheet,
                        .posed = &posed,
                        .prop = &copy,
                        .culled = material.source.twoSided ? Culled::None : unseen};
        addDraw(frame, draw, material, draws);
    }
}

} // namespace

Posed& posedOf(Frame& frame, const ObjectSurface& surface) {
    Posed& posed = frame.posed[&surface];
    if (!posed.surface) {
        posed.surface = &surface;
        if (surface.form->model) {
            posed.instance = frame.scene.instanceOf(surface);
        }
        posed.bounds = posed.instance ? posed.instance->bounds() : surface.bounds;
    }
    return posed;
}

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

void addPosed(Frame& frame, const ObjectSurface& surface, const BoxTest& mayShow, Draws& draws) {
    Posed& posed = posedOf(frame, surface);
    if (needsGroundShadow(frame.scene, surface) && !frame.scene.isHeld(surface.owner) &&
        mayShow(shadowBounds(posed.bounds))) {
        draws.groundShadows.push_back(&posed);
    }
    if (!mayShow(posed.bounds)) {
        return;
    }
    ++draws.entities;
    if (!posed.instance) {
        draws.figures.push_back(&posed);
    } else if (const std::shared_ptr<const LightPage> page = frame.scene.pageOf(surface)) {
        addProp(frame, posed, page, draws);
    } else {
        addModel(frame, posed, draws);
    }
}

} // namespace corbel
