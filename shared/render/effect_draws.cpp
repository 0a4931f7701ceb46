#include "render/effect_draws.h"

#include "render/render_frame.h"
#include "scene/water_bodies.h"

namespace corbel {
namespace {

/// A game leaves some layers out.
const World& shownWorldOf(const Scene& scene) {
    return scene.stage() ? scene.masonry().world() : scene.world();
}

bool isRunning(const Scene& scene, const Particles& source) {
    return source.on != (scene.stage() && std::ranges::binary_search(scene.stage()->toggled, source.id));
}

} // namespace

void addDecals(Frame& frame, const BoxTest& mayShow, const Hiding& hiding, Draws& draws) {
    if (frame.options.shading == Shading::LightOnly || frame.options.shading == Shading::Texels) {
        return;
    }
    const Scene& scene = frame.scene;
    const World& world = shownWorldOf(scene);
    for (const Decal& decal : world.all<Decal>()) {
        const Box bounds = decal.bounds();
        if (!mayShow(bounds) || hiding.hides(decal.id, bounds)) {
            continue;
        }
        for (const CellPos cluster : clustersOf(world.cellsUnder(bounds).grown(1).intersected(world.bounds()))) {
            const int index = world.clusterIndex(cluster);
            if (!scene.meshes().mesh(index)) {
                continue;
            }
            if (const GlMesh& mesh = frame.gpu.cache.decal(scene, decal, index); mesh.count() > 0) {
                draws.solid.push_back({.mesh = &mesh,
                                       .count = mesh.count(),
                                       .material = &frame.gpu.cache.material(scene, decal.material),
                                       .bounds = bounds,
                                       .page = &frame.gpu.cache.cluster(scene, index).page,
                                       .coating = Coating::Decal,
                                       .culled = Culled::Backs});
            }
        }
    }
}

void addEffects(Frame& frame, const BoxTest& mayShow, const Hiding& hiding, Draws& draws) {
    addDecals(frame, mayShow, hiding, draws);
    if (frame.options.wireframe || frame.options.shading == Shading::Texels) {
        return;
    }
    const World& world = shownWorldOf(frame.scene);
    const GpuMaterial* plain = &frame.gpu.cache.material(frame.scene, {});
    for (const Water& water : world.all<Water>()) {
        if (const Box bounds = water.bounds(); mayShow(bounds) && !hiding.hides(water.id, bounds)) {
            draws.clear.push_back(
                {.mesh = &frame.gpu.waterMesh, .count = 6, .material = plain, .bounds = bounds, .water = &water});
        }
    }
    for (const Particles& source : world.all<Particles>()) {
        if (const Box bounds = source.reach();
            isRunning(frame.scene, source) && mayShow(bounds) && !hiding.hides(source.id, bounds)) {
            draws.clear.push_back({.material = plain, .bounds = bounds, .particles = &source});
        }
    }
}

const Water* waterAround(const Scene& scene, const Vec3& point) {
    return waterAround(shownWorldOf(scene), scene.masonry(), point);
}

} // namespace corbel
