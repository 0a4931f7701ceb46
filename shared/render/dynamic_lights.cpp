#include "render/dynamic_lights.h"

#include "geometry/beams.h"
#include "lighting/lamps.h"
#include "lighting/light_model.h"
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
    if (image.width() == image.height() * 6) {
        const int side = image.height();
        return image.copy(face * side, 0, side, side);
    }
    if (image.width() * 3 == image.height() * 4) {
        const int side = image.width() / 4;
        return image.copy(cross[face].x * side, cross[face].z * side, side, side);
    }
    return image;
}

/// The lamps that may show in a pane besides those that light it, nearest first. Glass shows the glint of baked lamps,
/// and rain the halo of any that is seen through it.
std::vector<const Lamp*> lampsNear(const Scene& scene, const Box& pane, bool rain, const std::vector<Lamp>& live,
                                   const std::vector<Lamp>& layered) {
    std::vector<const Lamp*> nearby;
    const auto addIfNear = [&](const Lamp& light) {
        if (!light.isFace && pane.distanceTo(light.position) < (rain ? glintReach : light.range)) {
            nearby.push_back(&light);
        }
    };
    std::ranges::for_each(scene.light().lamps(), addIfNear);
    std::ranges::for_each(layered, addIfNear);
    for (const Lamp& light : live) {
        if (rain && light.kind != LightKind::Directional) {
            addIfNear(light);
        }
    }
    std::ranges::sort(nearby, {}, [&](const Lamp* light) { return pane.distanceTo(light->position); });
    return nearby;
}

/// `known` has the place among the frame's lights of each lamp that some pane shows already.
void addGlints(Frame& frame, Draw& draw, std::map<ObjectId, int>& known, const std::vector<Lamp>& live) {
    constexpr int mostTried = 3 * uniformLights;
    const bool rain = draw.material->source.kind == MaterialKind::Rain;
    const std::vector<Lamp> layered = frame.scene.layeredLamps();
    const std::vector<const Lamp*> nearby = lampsNear(frame.scene, draw.bounds, rain, live, layered);
    draw.lights.resize(rain ? 0 : std::min<std::size_t>(draw.lights.size(), uniformLights));
    for (const Lamp* light : std::span(nearby).first(std::min<std::size_t>(nearby.size(), mostTried))) {
        if (draw.lights.size() >= uniformLights ||
            !frame.scene.light().inSight(draw.bounds.centre(), light->position)) {
            continue;
        }
        if (known.try_emplace(light->id, frame.lights.size()).second) {
            Lamp& glint = frame.lights.emplace_back(*light).light;
            glint.shadows = false;
            glint.projects.clear();
        }
        draw.lights.push_back(known[light->id]);
    }
}

Box boundsOfAll(std::span<View> views) {
    Box all;
    forEachDraw(views, [&](const Draw& draw) { all.add(draw.bounds); });
    return all;
}

/// By cluster, the cells that rock does not hide from a light.
std::map<CellPos, CellRect> cellsInSight(const World& world, const Lamp& light) {
    std::map<CellPos, CellRect> cells;
    const int reach = static_cast<int>(light.range / world.cellSize()) + 1;
    marchBeams(world, ground(light.position) / world.cellSize(), {}, reach, [&](const CellRect& strip) {
        for (const CellPos cluster : clustersOf(strip)) {
            cells[cluster] = cells[cluster].united(strip.intersected(cellsOf(cluster)));
        }
    });
    return cells;
}

/// How a light's rays spread. lights.glsl has the same numbers.
enum class Spread { Cube, Cone, Parallel };

Spread spreadOf(const ActiveLight& active) {
    if (active.light.kind == LightKind::Directional) {
        return Spread::Parallel;
    }
    return active.isCube() ? Spread::Cube : Spread::Cone;
}

/// The cosines of the cone's edge and of its core. A light with no cone gets two that every direction passes.
Vec2 coneOf(const Lamp& light) {
    if (light.kind != LightKind::Spot) {
        return {-3, -2};
    }
    const double half = glm::radians(light.cone / 2);
    return {std::cos(half), std::cos(half * fadeStart)};
}

bool projectsPicture(const ActiveLight& active) {
    return !active.light.projects.isEmpty() && active.light.kind != LightKind::Directional;
}

/// Gives the light to the draws that it reaches, and returns the box around those.
Box shareOut(const Frame& frame, const ActiveLight& light, std::span<View> views) {
    Box lit;
    forEachDraw(views, [&](Draw& draw) {
        if (light.reaches(frame.scene.world(), draw.bounds)) {
            draw.lights.push_back(static_cast<int>(frame.lights.size()));
            lit.add(draw.bounds);
        }
    });
    return lit;
}

} // namespace

ActiveLight::ActiveLight(const Lamp& source) : light(source) {
    Placement aim{.yaw = light.yaw};
    if (light.kind != LightKind::Point) {
        aim.pitch = light.pitch;
        aim.roll = light.roll;
    }
    axes = aim.axes();
    axes[2] = -axes[2];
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

void enclose(Lamp& light, const Box& lit) {
    constexpr double positionStep = 4;
    constexpr double farthestOff = 3.5; // Half the diagonal of a cube of that size.
    const double radius = glm::distance(lit.min, lit.max) / 2 + farthestOff;
    light.position = snapped(lit.centre(), positionStep);
    light.range = std::exp2(std::ceil(2 * std::log2(radius)) / 2);
}

void noteNeeds(Frame& frame, const ActiveLight& active) {
    ShaderSettings& settings = frame.lightSettings;
    settings = settings.with(active.isCube() ? Setting::CubeLights : Setting::FlatLights, 1);
    if (active.light.shadows) {
        settings = settings.with(Setting::Shadows,
                                 frame.quality == Quality::High ? ShadowFilter::Wide : ShadowFilter::Hardware);
    }
    if (!active.light.projects.isEmpty()) {
        settings = settings.with(Setting::Projectors, 1);
    }
}

void findLights(Frame& frame, std::span<View> views) {
    const Scene& scene = frame.scene;
    const World& world = scene.world();
    const std::vector<Lamp> live =
        frame.unlit ? std::vector<Lamp>() : liveLamps(world, scene.dynamicLamps(), scene.time);
    const Box seen = boundsOfAll(views);
    for (const Lamp& light : live) {
        ActiveLight active(light);
        noteNeeds(frame, active);
        if (seen.empty() || !active.reaches(world, seen)) {
            continue;
        }
        if (light.shadows && light.kind != LightKind::Directional &&
            world.bounds().contains(world.cellAt(light.position))) {
            active.cells = cellsInSight(world, light);
        }
        const Box lit = shareOut(frame, active, views);
        if (lit.empty()) {
            continue;
        }
        if (light.kind == LightKind::Directional) {
            enclose(active.light, lit);
        }
        frame.stats.moving = frame.stats.moving || light.flicker > 0 || light.pulse > 0 || light.path != 0;
        frame.lights.push_back(std::move(active));
    }
    frame.stats.lights = static_cast<int>(frame.lights.size());
    std::map<ObjectId, int> glints;
    for (View& view : views) {
        for (Draw& draw : view.draws.clear) {
            if (!draw.particles) {
                addGlints(frame, draw, glints, live);
            }
        }
    }
}

void describeLights(Frame& frame) {
    const std::vector<int> pictures = frame.gpu.projectors.prepare(frame);
    for (std::size_t index = 0; index < frame.lights.size(); ++index) {
        ActiveLight& active = frame.lights[index];
        const Lamp& light = active.light;
        const Spread spread = spreadOf(active);
        const double scale = projectionScale(active);
        const int unitsAcross = active.isCube() ? 1 : 2;
        const double texel = 2 / (scale * shadowMargin * std::max(frame.gpu.shadowMaps.unit(), 1) * unitsAcross);
        const double dilution = spread == Spread::Parallel ? std::numbers::pi : 4 * std::numbers::pi * std::numbers::pi;
        active.data = {glm::vec4(light.position - frame.camera.eye, light.range),
                       glm::vec4(light.colour * (light.power / dilution * frame.exposure), std::max(light.size, 0.02)),
                       glm::vec4(active.axes[0], active.shadowLayer),
                       glm::vec4(active.axes[1], pictures[index]),
                       glm::vec4(active.axes[2], static_cast<int>(spread)),
                       glm::vec4(coneOf(light), scale, texel),
                       glm::vec4(active.movingLayer, 0, 0, 0)};
    }
}

void Projectors::upload(const QString& folder) {
    QByteArray texels;
    int count = 0;
    for (auto& [key, first] : layers_) {
        const auto& [name, isCube] = key;
        if (count >= mostProjectorLayers) {
            first = -1;
            continue;
        }
        first = count;
        const QImage image = materialImage(name, folder);
        const int faces = isCube ? 6 : 1;
        for (int face = 0; face < faces; ++face) {
            const QImage picture = isCube ? faceOf(image, face) : image;
            const QImage layer =
                picture.scaled(projectorSide, projectorSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .convertToFormat(QImage::Format_RGBA8888);
            texels.append(reinterpret_cast<const char*>(layer.constBits()), layer.sizeInBytes());
        }
        count += faces;
    }
    texture_.define(GL_RGBA8, {projectorSide, projectorSide, count}, GL_RGBA, GL_UNSIGNED_BYTE, texels.constData());
}

std::vector<int> Projectors::prepare(const Frame& frame) {
    const auto keyOf = [](const ActiveLight& each) { return std::pair(each.light.projects, each.isCube()); };
    const auto isMissing = [&](const ActiveLight& each) {
        return projectsPicture(each) && !layers_.contains(keyOf(each));
    };
    if (const std::pair assets(frame.scene.folder, frame.scene.assetRevision); assets != assets_) {
        assets_ = assets;
        layers_.clear();
    }
    if (std::ranges::any_of(frame.lights, isMissing)) {
        if (texture_.size().z > mostProjectorLayers / 2) { // Otherwise those that are out of view stay.
            layers_.clear();
        }
        for (const ActiveLight& each : frame.lights) {
            if (projectsPicture(each)) {
                layers_.try_emplace(keyOf(each));
            }
        }
        upload(frame.scene.folder);
    }
    texture_.bind();

    std::vector<int> firsts;
    firsts.reserve(frame.lights.size());
    for (const ActiveLight& each : frame.lights) {
        firsts.push_back(projectsPicture(each) ? layers_[keyOf(each)] : -1);
    }
    return firsts;
}

} // namespace corbel
