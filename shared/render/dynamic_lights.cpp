#include "render/dynamic_lights.h"

#include "geometry/beams.h"
#include "lighting/live_lights.h"
#include "render/render_frame.h"

#include <ranges>

namespace corbel {

namespace {

constexpr int projectorSide = 512;
constexpr int mostProjectorLayers = 96;
/// Metres from a pane within which a lamp shows in it.
constexpr double glintReach = 40;

/// Right, left, up, down, front and back: from a strip of six, a cross, or one picture for all.
QImage faceOf(const QImage& image, int face) {
    constexpr std::array<CellPos, 6> cross{{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}};
    const int side = image.width() / 4;
    return image.width() == image.height() * 6 ? image.copy(face * image.height(), 0, image.height(), image.height())
           : image.width() * 3 == image.height() * 4
               ? image.copy(cross[face].x * side, cross[face].z * side, side, side)
               : image;
}

/// Glass shows the glint of baked lamps too, and rain the halo of any that is seen through it.
void addGlints(Frame& frame, Draw& draw, std::map<ObjectId, int>& known, const std::vector<Light>& live) {
    const World& world = frame.scene.world();
    const bool rain = draw.material->look.kind == MaterialKind::Rain;
    std::vector<const Light*> nearby;
    for (const std::vector<Light>* lights : {&world.all<Light>(), &live}) {
        for (const Light& light : *lights) {
            if ((lights == &live ? rain && light.kind != LightKind::Directional : light.isBaked()) &&
                draw.bounds.distanceTo(light.position) < (rain ? glintReach : light.range)) {
                nearby.push_back(&light);
            }
        }
    }
    std::ranges::sort(nearby, {}, [&](const Light* light) { return draw.bounds.distanceTo(light->position); });
    draw.lights.resize(rain ? 0 : std::min<std::size_t>(draw.lights.size(), uniformLights));
    for (const Light* light : std::span(nearby).first(std::min<std::size_t>(nearby.size(), 3 * uniformLights))) {
        if (draw.lights.size() < uniformLights && frame.scene.light().inSight(draw.bounds.centre(), light->position)) {
            if (known.try_emplace(light->id, frame.lights.size()).second) {
                frame.lights.emplace_back(*light).light.shadows = false;
                frame.lights.back().light.projects.clear();
            }
            draw.lights.push_back(known[light->id]);
        }
    }
}

/// Gives the light to the draws that it reaches, and returns the box around those.
Box shareOut(const Frame& frame, const ActiveLight& light, std::span<View> views) {
    Box lit;
    for (View& view : views) {
        for (std::vector<Draw>* draws : {&view.draws.solid, &view.draws.glass}) {
            for (Draw& draw : *draws) {
                if (light.reaches(frame.scene.world(), draw.bounds)) {
                    draw.lights.push_back(static_cast<int>(frame.lights.size()));
                    lit.add(draw.bounds);
                }
            }
        }
    }
    return lit;
}

} // namespace

ActiveLight::ActiveLight(const Light& source) : light(source) {
    const Camera aim{.yaw = light.yaw, .pitch = light.kind == LightKind::Point ? 0 : light.pitch};
    axes = {aim.right(), aim.up(), aim.forward()};
}

bool ActiveLight::reaches(const World& world, const Box& box) const {
    if (light.kind == LightKind::Directional) {
        return true;
    }
    if (box.distanceTo(light.position) >= light.range) {
        return false;
    }
    const double half = glm::radians(light.cone / 2);
    for (int side = 0; side < 8 && light.kind == LightKind::Spot; ++side) { // Planes that touch its cone.
        const Vec3 across = axes * Vec3(ground(heading(side * 45.0)), 0);
        const Vec3 inward = axes[2] * std::sin(half) - across * std::cos(half);
        if (glm::dot(box.centre() - light.position, inward) + glm::dot(box.max - box.centre(), glm::abs(inward)) < 0) {
            return false;
        }
    }
    const CellRect under = world.cellsUnder(box).grown(1);
    return !cells || std::ranges::any_of(*cells, [&](const auto& entry) { return entry.second.overlaps(under); });
}

void noteNeeds(Frame& frame, const ActiveLight& active) {
    ShaderSettings& settings = frame.lightSettings;
    settings = settings.with(active.isCube() ? Setting::CubeLights : Setting::FlatLights, 1);
    settings =
        active.light.shadows ? settings.with(Setting::Shadows, frame.quality == Quality::High ? 2 : 1) : settings;
    settings = active.light.projects.isEmpty() ? settings : settings.with(Setting::Projectors, 1);
}

void findLights(Frame& frame, std::span<View> views) {
    const Scene& scene = frame.scene;
    const World& world = scene.world();
    const std::vector<Light> live = frame.unlit ? std::vector<Light>() : liveLights(world, scene.lights(), scene.time);
    Box seen;
    for (const View& view : views) {
        for (const std::vector<Draw>* draws : {&view.draws.solid, &view.draws.glass}) {
            for (const Draw& draw : *draws) {
                seen.add(draw.bounds);
            }
        }
    }
    for (const Light& light : live) {
        ActiveLight active(light);
        noteNeeds(frame, active);
        if (seen.empty() || !active.reaches(world, seen)) {
            continue;
        }
        if (light.shadows && light.kind != LightKind::Directional &&
            world.bounds().contains(world.cellAt(light.position))) {
            active.cells.emplace();
            marchBeams(world, ground(light.position) / world.cellSize(), {},
                       static_cast<int>(light.range / world.cellSize()) + 1, [&](const CellRect& strip) {
                           for (const CellPos cluster : clustersOf(strip)) {
                               CellRect& rect = (*active.cells)[cluster];
                               rect = rect.united(strip.intersected(cellsOf(cluster)));
                           }
                       });
        }
        if (const Box lit = shareOut(frame, active, views); !lit.empty()) {
            if (light.kind == LightKind::Directional) { // In steps, so that it seldom changes as the camera moves.
                active.light.position = snapped(lit.centre(), 4);
                active.light.range = std::exp2(std::ceil(2 * std::log2(glm::distance(lit.min, lit.max) / 2 + 3.5)) / 2);
            }
            frame.stats.moving = frame.stats.moving || light.flicker > 0 || light.path != 0;
            frame.lights.push_back(std::move(active));
        }
    }
    frame.stats.lights = static_cast<int>(frame.lights.size());
    std::map<ObjectId, int> glints;
    for (View& view : views) {
        for (Draw& draw : view.draws.glass) {
            addGlints(frame, draw, glints, live);
        }
    }
}

void describeLights(Frame& frame) {
    const std::vector<int> pictures = frame.gpu.projectors.prepare(frame);
    for (std::size_t index = 0; index < frame.lights.size(); ++index) {
        ActiveLight& active = frame.lights[index];
        const Light& light = active.light;
        const bool parallel = light.kind == LightKind::Directional;
        const bool spot = light.kind == LightKind::Spot;
        const double half = glm::radians(light.cone / 2);
        const double scale = projectionScale(active);
        const double texel =
            2 / (scale * shadowMargin * std::max(frame.gpu.shadowMaps.unit(), 1) * (active.isCube() ? 1 : 2));
        const double spread = parallel ? std::numbers::pi : 4 * std::numbers::pi * std::numbers::pi;
        active.data = {glm::vec4(light.position - frame.camera.eye, light.range),
                       glm::vec4(light.colour * (light.power / spread * frame.exposure), std::max(light.size, 0.02)),
                       glm::vec4(active.axes[0], active.shadowLayer),
                       glm::vec4(active.axes[1], pictures[index]),
                       glm::vec4(active.axes[2], parallel          ? 2
                                                 : active.isCube() ? 0
                                                                   : 1),
                       glm::vec4(spot ? std::cos(half) : -3, spot ? std::cos(half * 0.8) : -2, scale, texel)};
    }
}

std::vector<int> Projectors::prepare(const Frame& frame) {
    const auto keyOf = [](const ActiveLight& each) { return std::pair(each.light.projects, each.isCube()); };
    const auto wanted = [](const ActiveLight& each) {
        return !each.light.projects.isEmpty() && each.light.kind != LightKind::Directional;
    };
    if (std::exchange(assets_, {frame.scene.folder, frame.scene.assetRevision}) !=
        std::pair(frame.scene.folder, frame.scene.assetRevision)) {
        layers_.clear();
    }
    if (std::ranges::any_of(frame.lights,
                            [&](const ActiveLight& each) { return wanted(each) && !layers_.contains(keyOf(each)); })) {
        if (texture_.size().z > mostProjectorLayers / 2) { // Otherwise those that are out of view stay.
            layers_.clear();
        }
        for (const ActiveLight& each : frame.lights | std::views::filter(wanted)) {
            layers_[keyOf(each)];
        }
        QByteArray texels;
        int count = 0;
        for (auto& [key, first] : layers_) {
            first = count < mostProjectorLayers ? count : -1;
            const QImage image = first < 0 ? QImage() : materialImage(key.first, frame.scene.folder);
            for (int face = 0; face < (key.second ? 6 : 1) && first >= 0; ++face, ++count) {
                const QImage layer =
                    (key.second ? faceOf(image, face) : image)
                        .scaled(projectorSide, projectorSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_RGBA8888);
                texels.append(reinterpret_cast<const char*>(layer.constBits()), layer.sizeInBytes());
            }
        }
        texture_.define(GL_RGBA8, {projectorSide, projectorSide, count}, GL_RGBA, GL_UNSIGNED_BYTE, texels.constData());
    }
    texture_.bind();
    std::vector<int> firsts;
    std::ranges::transform(frame.lights, std::back_inserter(firsts),
                           [&](const ActiveLight& each) { return wanted(each) ? layers_[keyOf(each)] : -1; });
    return firsts;
}

} // namespace corbel
