#include "render/warming.h"

#include "lighting/lamps.h"
#include "render/effect_draws.h"
#include "render/render_frame.h"

#include <set>

namespace corbel {
namespace {

/// A cluster for each material that the level has.
std::vector<CellPos> sampleClusters(const Scene& scene) {
    std::vector<CellPos> clusters;
    std::set<QString> materials;
    for (const CellPos cluster : scene.world().clusters()) {
        const auto& mesh = scene.meshes().meshSoFar(scene.world().clusterIndex(cluster));
        if (!mesh) {
            continue;
        }
        const std::size_t before = materials.size();
        for (const MeshBatch& batch : mesh->batches) {
            materials.insert(batch.sky ? QString() : batch.material.nameIn(scene.world()));
        }
        if (materials.size() > before) {
            clusters.push_back(cluster);
        }
    }
    return clusters;
}

/// At most two, of which the first casts shadows if any does.
void addSampleLights(Frame& frame) {
    for (const Lamp& light : liveLamps(frame.scene.world(), frame.scene.dynamicLamps(), 0)) {
        noteNeeds(frame, ActiveLight(light));
        if (frame.lights.size() < 2 || (light.shadows && !frame.lights[0].light.shadows)) {
            frame.lights.insert(frame.lights.begin(), ActiveLight(light));
        }
    }
}

class VariantDraws {
public:
    VariantDraws(Frame& frame, const View& view, bool hasKeyLights)
        : frame_(frame), view_(view), dynamicLights_(std::min<std::size_t>(frame.lights.size(), 2)),
          hasKeyLights_(hasKeyLights) {
        if (hasKeyLights) {
            frame.lights.emplace_back(Lamp{.shadows = false});
        }
    }

    /// With no dynamic light, with one, with a few, and under key lights.
    void add(Draw draw, ShaderKind kind, std::vector<Draw>& to) {
        draw.count = std::min(draw.count, 3);
        draw.bounds = Box{frame_.camera.eye, frame_.camera.eye}; // Or glass would be left out, as it is off the screen.
        if (frame_.quality != Quality::Low && reflectsRoom(draw)) {
            draw.rooms[0] = 0;
            frame_.gpu.shaders.program(Variant(ShaderKind::RoomBlur));
        }
        for (std::size_t lights = 0; lights <= dynamicLights_; ++lights) {
            draw.lights.assign(lights, 0);
            addIfNew(draw, kind, to);
        }
        if (!hasKeyLights_ || kind != ShaderKind::Surface) {
            return;
        }
        if (draw.page) {
            draw.shadowedBy = {0};
        } else if (draw.posed) {
            Posed keyLit = *draw.posed;
            keyLit.isKeyLit = true;
            draw.posed = &frame_.others.emplace_back(std::move(keyLit));
        }
        addIfNew(draw, kind, to);
    }

private:
    void addIfNew(const Draw& draw, ShaderKind kind, std::vector<Draw>& to) {
        if (done_.insert(frame_.variantOf(draw, kind, view_)).second) {
            to.push_back(draw);
        }
    }

    Frame& frame_;
    const View& view_;
    std::size_t dynamicLights_;
    bool hasKeyLights_;
    std::set<Variant> done_;
};

} // namespace

Draws drawsOfEachVariant(Frame& frame, const View& view) {
    const auto everywhere = [](const Box&) { return true; };
    Draws all = gatherDraws(frame, sampleClusters(frame.scene), everywhere);
    addDecals(frame, everywhere, {}, all);
    addSampleLights(frame);

    VariantDraws variants(frame, view, frame.quality != Quality::Low && std::ranges::any_of(all.solid, &Draw::moves));
    Draws chosen{.sky = all.sky};
    for (const Draw& draw : all.solid) {
        // These need a linear picture, which most frames at low quality lack.
        if (view.isLinear || (!draw.blends && draw.coating != Coating::Decal)) {
            variants.add(draw, ShaderKind::Surface, chosen.solid);
        }
    }
    if (!view.isLinear) {
        return chosen;
    }
    for (const Draw& draw : all.clear) {
        const bool isRainy = draw.material->source.kind == MaterialKind::Rain;
        variants.add(draw, isRainy ? ShaderKind::Rain : ShaderKind::Glass, chosen.clear);
    }
    return chosen;
}

} // namespace corbel
