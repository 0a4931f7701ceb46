#include "render/shadow_maps.h"

#include "core/hash.h"
#include "render/render_frame.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

namespace {

constexpr int mostLayers = 256; ///< OpenGL 3.3 promises no more.
constexpr double nearestCaster = 0.05;

/// From positions relative to `eye`. lights.glsl does the same.
glm::dmat4 matrixOf(const ActiveLight& active, int face, const Vec3& eye) {
    const Vec3 right = active.axes[0];
    const Vec3 up = active.axes[1];
    const Vec3 ahead = active.axes[2];
    const std::array<glm::dmat3, 6> faces{{{-ahead, up, right},
                                           {ahead, up, -right},
                                           {right, -ahead, up},
                                           {right, ahead, -up},
                                           {right, up, ahead},
                                           {-right, up, -ahead}}};
    const double scale = projectionScale(active) * shadowMargin;
    const double range = active.light.range;
    glm::dmat4 projection = glm::scale(glm::dmat4(1), {scale, scale, 1 / range});
    if (active.light.kind != LightKind::Directional) {
        projection[2] = {0, 0, (range + nearestCaster) / (range - nearestCaster), 1};
        projection[3] = {0, 0, -2 * range * nearestCaster / (range - nearestCaster), 0};
    }
    return glm::translate(projection * glm::dmat4(glm::transpose(faces[active.isCube() ? face : 4])),
                          eye - active.light.position);
}

std::vector<Draw> castersOf(Frame& frame, const ActiveLight& active) {
    const World& world = frame.scene.world();
    const Lamp& light = active.light;
    const bool parallel = light.kind == LightKind::Directional;
    const Frustum beam(matrixOf(active, 0, {}));
    const auto casts = [&](const Box& box) { return parallel ? beam.mayContain(box) : active.reaches(world, box); };
    const CellRect cells =
        parallel ? world.bounds() : world.cellsUnder({light.position - light.range, light.position + light.range});
    std::vector<CellPos> clusters;
    for (const CellPos cluster : clustersOf(cells.intersected(world.bounds()))) {
        if (const Box bounds = frame.scene.meshes().boundsOf(cluster); !bounds.empty() && casts(bounds)) {
            clusters.push_back(cluster);
        }
    }
    std::vector<Draw> casters = gatherDraws(frame, clusters, casts).solid;
    std::erase_if(casters, std::mem_fn(&Draw::isCoat));
    groupCopies(casters);
    return casters;
}

/// Changes with each upload of the draw's cluster, prop or patch. A model's mesh never changes.
std::int64_t serialOf(const Draw& draw) {
    if (draw.cluster) {
        return draw.cluster->serial;
    }
    if (draw.prop) {
        return draw.prop->serial;
    }
    return draw.patch ? draw.patch->serial : 0;
}

/// The side of a unit in texels. With many lights each gets fewer, so that the memory stays within bounds.
int unitFor(int layers, Quality quality) {
    constexpr int smallest = 64;
    int unit = 256 << static_cast<int>(quality);
    for (const int crowd : {8, 32, 128}) {
        if (layers > crowd) {
            unit /= 2;
        }
    }
    return std::max(unit, smallest);
}

/// A hash of all that a light's shadow map depends on.
std::uint64_t contentOf(const Frame& frame, const ActiveLight& active, const std::vector<Draw>& casters) {
    const std::array<glm::dmat4, 1> matrix{matrixOf(active, 0, {})};
    std::uint64_t hash =
        qHashBits(matrix.data(), sizeof(matrix), frame.scene.assetRevision * 2 + (active.isCube() ? 1 : 0));
    for (const Draw& draw : casters) {
        if (const Material& source = draw.material->source; draw.alpha() != Alpha::Ignored) {
            hash = qHashMulti(hash, source.image, source.cutOff, source.opacity);
        }
        hash = hashOf({draw.first, draw.count, serialOf(draw)}, hash);
        if (draw.posed) {
            const ModelInstance& instance = *draw.posed->instance;
            hash = qHashBits(&instance.placement, sizeof(instance.placement), hash);
            hash = qHashBits(&instance.skin.bounds, sizeof(Box), qHash(instance.name, hash));
            hash = qHashBits(instance.skin.joints.data(), instance.skin.joints.size() * sizeof(glm::mat4), hash);
            hash = qHashRange(instance.skin.targets.begin(), instance.skin.targets.end(), hash);
        }
    }
    return hash;
}

} // namespace

double projectionScale(const ActiveLight& light) {
    if (light.light.kind == LightKind::Directional) {
        return 1 / light.light.range;
    }
    if (light.isCube()) {
        return 1;
    }
    return 1 / std::tan(glm::radians(light.light.cone / 2));
}

void ShadowMaps::resize(int wanted, Quality quality) {
    const int count =
        std::max(static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted))), static_cast<int>(layers_.size()));
    unit_ = unitFor(count, quality);
    if (texture_.define(GL_DEPTH_COMPONENT24, {3 * unit_, 2 * unit_, count}, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT)) {
        texture_.set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        layers_.assign(count, {});
    }
}

void ShadowMaps::prepare(Frame& frame) {
    ++frame_;
    outdated_.clear();
    std::vector<Shadow> shadows;
    for (std::size_t index = 0; index < frame.lights.size() && shadows.size() < mostLayers; ++index) {
        const ActiveLight& active = frame.lights[index];
        if (!active.light.shadows) {
            continue;
        }
        std::vector<Draw> casters = castersOf(frame, active);
        std::vector<Draw> moving;
        if (active.isKey) {
            // A baked lamp that stands in a model, as in a torch, was meant to shine out of it.
            constexpr double margin = 0.1;
            const bool isLamp = active.light.kind != LightKind::Directional;
            std::ranges::copy_if(casters, std::back_inserter(moving), [&](const Draw& draw) {
                return draw.moves() && !(isLamp && draw.bounds.distanceTo(active.light.position) < margin);
            });
            std::erase_if(casters, std::mem_fn(&Draw::moves));
        }
        shadows.push_back({index, false, std::move(casters)});
        if (!moving.empty() && shadows.size() < mostLayers) {
            shadows.push_back({index, true, std::move(moving)});
        }
    }
    if (shadows.empty()) {
        return;
    }
    resize(static_cast<int>(shadows.size()), frame.quality);

    // Those that have a layer keep it, and the others take the longest unused.
    for (Shadow& shadow : shadows) {
        const std::pair owner(frame.lights[shadow.light].light.id, shadow.isOfMoving);
        if (const auto kept = std::ranges::find(layers_, owner, &Layer::owner); kept != layers_.end()) {
            giveLayer(frame, shadow, *kept);
        }
    }
    for (Shadow& shadow : shadows) {
        if (shadow.layer < 0) {
            giveLayer(frame, shadow, *std::ranges::min_element(layers_, {}, &Layer::usedAt));
        }
    }
}

void ShadowMaps::giveLayer(Frame& frame, Shadow& shadow, Layer& layer) {
    ActiveLight& active = frame.lights[shadow.light];
    const std::uint64_t content = contentOf(frame, active, shadow.casters);
    shadow.layer = static_cast<int>(&layer - layers_.data());
    if (shadow.isOfMoving) {
        active.movingLayer = shadow.layer;
    } else {
        active.shadowLayer = shadow.layer;
    }
    if (layer.content != content) {
        outdated_.push_back({shadow.light, shadow.isOfMoving, std::move(shadow.casters), shadow.layer});
    }
    layer = {{active.light.id, shadow.isOfMoving}, content, frame_};
}

void ShadowMaps::draw(Frame& frame) {
    for (const Shadow& shadow : outdated_) {
        const ActiveLight& active = frame.lights[shadow.light];
        framebuffer_.bind();
        texture_.attach(GL_DEPTH_ATTACHMENT, shadow.layer);
        gl_.glDrawBuffer(GL_NONE);
        gl_.glReadBuffer(GL_NONE);
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        gl_.glDisable(GL_CULL_FACE);
        // By as far as the filter reaches, or a wall would shade the foot of the next.
        gl_.glEnable(GL_POLYGON_OFFSET_FILL);
        gl_.glPolygonOffset(frame.quality == Quality::High ? 2.6F : 1.5F, 2);
        const int side = active.isCube() ? unit_ : 2 * unit_;
        for (int face = 0; face < (active.isCube() ? 6 : 1); ++face) {
            const Frustum frustum(matrixOf(active, face, {}));
            std::vector<Draw> seen;
            std::ranges::copy_if(shadow.casters, std::back_inserter(seen),
                                 [&](const Draw& each) { return frustum.mayContain(each.bounds); });
            gl_.glViewport(face % 3 * unit_, face / 3 * unit_, side, side);
            frame.submit({.kind = ViewKind::Light, .viewProjection = matrixOf(active, face, frame.camera.eye)}, seen,
                         ShaderKind::Caster);
        }
        gl_.glDisable(GL_POLYGON_OFFSET_FILL);
        ++frame.stats.shadowsDrawn;
    }
    texture_.bind();
}

} // namespace corbel
