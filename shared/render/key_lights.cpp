#include "render/key_lights.h"

#include "lighting/light_model.h"
#include "render/model_draws.h"
#include "render/render_frame.h"

#include <numbers>

namespace corbel {
namespace {

constexpr double keyLightReach = 24; ///< Metres from the eye.
constexpr std::size_t mostKeyLit = 32;
constexpr ObjectId sunId = -1;

/// A model under key lights.
struct KeyLit {
    Posed* posed = nullptr;
    std::vector<std::pair<const Lamp*, float>> lamps; ///< Those that it sees, each with the share of it that does.
};

/// Those whose shadows may be in view count too.
std::vector<KeyLit> modelsNearEye(Frame& frame, const BoxTest& mayShow) {
    constexpr double longestShadow = 5;
    const Vec3& eye = frame.camera.eye;
    std::vector<const ObjectSurface*> near;
    for (const ObjectSurface& surface : frame.scene.surfaces()) {
        if (surface.form->model && surface.shown == Shown::Always && surface.bounds.distanceTo(eye) < keyLightReach &&
            mayShow(surface.bounds.grown(longestShadow)) && !frame.scene.world().seesThrough(surface.material) &&
            !frame.scene.pageOf(surface)) {
            near.push_back(&surface);
        }
    }
    std::ranges::stable_sort(near, {}, [&](const ObjectSurface* surface) { return surface->bounds.distanceTo(eye); });
    near.resize(std::min(near.size(), mostKeyLit));

    std::vector<KeyLit> models;
    const auto add = [&](Posed& posed) {
        if (const std::optional<FillLight> fill = frame.fillOn(posed.bounds)) {
            posed.light = fill->cube;
            posed.crossed = fill->crossed;
            posed.isKeyLit = true;
            models.push_back({&posed});
        }
    };
    for (const ObjectSurface* surface : near) {
        add(posedOf(frame, *surface));
    }
    if (frame.held.instance) {
        add(frame.held);
    }
    return models;
}

/// Points that are spread through a box.
std::array<Vec3, 5> spotsIn(const Box& box) {
    const auto at = [&](double x, double y, double z) { return glm::mix(box.min, box.max, Vec3(x, y, z)); };
    return {at(0.5, 0.5, 0.5), at(0.1, 0.9, 0.1), at(0.9, 0.9, 0.9), at(0.1, 0.2, 0.9), at(0.9, 0.2, 0.1)};
}

float shareInSight(const Scene& scene, const Box& box, const Lamp& lamp) {
    const std::array<Vec3, 5> spots = spotsIn(box);
    const auto sees = [&](const Vec3& spot) { return !lamp.shadows || scene.light().inSight(spot, lamp.position); };
    return static_cast<float>(std::ranges::count_if(spots, sees)) / static_cast<float>(spots.size());
}

/// Notes the lamps that each model sees, and gives them all, those that matter most first.
std::vector<const Lamp*> rankLamps(const Frame& frame, const std::vector<Lamp>& lamps, std::vector<KeyLit>& models) {
    std::vector<std::pair<double, const Lamp*>> scores;
    for (const Lamp& lamp : lamps) {
        const ActiveLight active(lamp);
        double score = 0;
        for (KeyLit& model : models) {
            const Box& bounds = model.posed->bounds;
            if (!active.reaches(frame.scene.world(), bounds)) {
                continue;
            }
            if (const float share = shareInSight(frame.scene, bounds, lamp); share > 0) {
                model.lamps.emplace_back(&lamp, share);
                const double fromLamp = glm::distance(bounds.centre(), lamp.position) + 1;
                const double size = glm::distance(bounds.min, bounds.max) / (bounds.distanceTo(frame.camera.eye) + 2);
                score += share * brightness(lamp.colour) * lamp.power / (fromLamp * fromLamp) * size * size;
            }
        }
        if (score > 0) {
            scores.emplace_back(score, &lamp);
        }
    }
    std::ranges::stable_sort(scores, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<const Lamp*> ranked;
    std::ranges::transform(scores, std::back_inserter(ranked), [](const auto& entry) { return entry.second; });
    return ranked;
}

/// Whether the shadow of one of the models may fall on a box.
bool mayBeShadowed(const Box& box, const Lamp& lamp, const std::vector<const Posed*>& lit) {
    return std::ranges::any_of(lit, [&](const Posed* posed) {
        const Vec3 middle = posed->bounds.centre();
        double radius = glm::distance(middle, posed->bounds.max);
        Vec3 way = heading(lamp.yaw, lamp.pitch);
        if (lamp.kind != LightKind::Directional) {
            way = glm::normalize(middle - lamp.position + 1e-9);
            radius *= lamp.range / std::max(glm::distance(middle, lamp.position), radius);
        }
        return posed->moves() && intersect({middle, way}, box.grown(radius));
    });
}

void addKeyLight(Frame& frame, std::span<View> views, const Lamp& lamp, const std::vector<const Posed*>& lit) {
    const int index = static_cast<int>(frame.lights.size());
    ActiveLight& active = frame.lights.emplace_back(lamp);
    active.isKey = true;
    active.light.projects.clear();
    forEachDraw(views, [&](Draw& draw) {
        if (draw.isClear()) {
            return;
        }
        if (draw.posed && std::ranges::count(lit, draw.posed) > 0) {
            draw.lights.push_back(index);
        } else if (draw.page && draw.page->baked && lamp.shadows && active.reaches(frame.scene.world(), draw.bounds) &&
                   mayBeShadowed(draw.bounds, lamp, lit)) {
            draw.shadowedBy.push_back(index);
        }
    });
}

void addSun(Frame& frame, std::span<View> views, const std::vector<KeyLit>& models) {
    const Scene& scene = frame.scene;
    const WorldSettings& settings = scene.world().settings();
    std::vector<const Posed*> lit;
    Box all;
    for (const KeyLit& model : models) {
        const Box& bounds = model.posed->bounds;
        const auto isSunlit = [&](const Vec3& spot) { return scene.light().inSun(spot); };
        const bool isOutdoors = scene.light().skyNear(scene.world().cellsUnder(bounds));
        // A beam may be too thin for the spots to find. Close up that would show.
        constexpr double closeUp = 10;
        if (isOutdoors &&
            (bounds.distanceTo(frame.camera.eye) < closeUp || std::ranges::any_of(spotsIn(bounds), isSunlit))) {
            lit.push_back(model.posed);
            all.add(bounds);
        }
    }
    const Box air = Box{frame.camera.eye, frame.camera.eye}.grown(shaftReach / std::numbers::sqrt3);
    if (frame.wantsShafts() && scene.light().skyNear(scene.world().cellsUnder(air))) {
        all.add(air);
    }
    if (all.empty() || settings.sunStrength == 0) {
        return;
    }
    Lamp sun{.id = sunId,
             .kind = LightKind::Directional,
             .colour = settings.sunColour,
             .power = settings.sunStrength * std::numbers::pi,
             .yaw = settings.sunYaw + 180,
             .pitch = -settings.sunPitch};
    enclose(sun, all);
    frame.sun = frame.lights.size();
    addKeyLight(frame, views, sun, lit);
}

} // namespace

void findKeyLights(Frame& frame, std::span<View> views, const BoxTest& mayShow) {
    if (frame.quality == Quality::Low || frame.unlit) {
        return;
    }
    std::vector<KeyLit> models = modelsNearEye(frame, mayShow);
    addSun(frame, views, models);
    if (models.empty()) {
        return;
    }

    std::vector<Lamp> lamps = frame.scene.layeredLamps();
    std::ranges::copy_if(frame.scene.light().lamps(), std::back_inserter(lamps), [&](const Lamp& lamp) {
        return !lamp.isFace && glm::distance(lamp.position, frame.camera.eye) < lamp.range + 2 * keyLightReach;
    });
    std::vector<const Lamp*> keys = rankLamps(frame, lamps, models);
    keys.resize(std::min<std::size_t>(keys.size(), frame.quality == Quality::High ? 3 : 2));

    std::map<const Lamp*, std::vector<const Posed*>> litByKeys;
    for (const KeyLit& model : models) {
        for (const auto& [lamp, share] : model.lamps) {
            if (std::ranges::count(keys, lamp) > 0) {
                litByKeys[lamp].push_back(model.posed);
                continue;
            }
            const Box& bounds = model.posed->bounds;
            const LampFalloff falloff(*lamp, glm::distance(bounds.min, bounds.max) / 4);
            for (int face = 0; face < 6; ++face) {
                (*model.posed->light)[face] +=
                    falloff.on(bounds.centre(), cubeAxis(face)) * share * static_cast<float>(frame.exposure);
            }
        }
    }
    for (const Lamp* lamp : keys) {
        addKeyLight(frame, views, *lamp, litByKeys[lamp]);
    }
}

} // namespace corbel
