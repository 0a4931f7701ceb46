// How much light there is at a place in a scene.
#include "scene/scene.h"

#include "lighting/lamps.h"
#include "lighting/light_model.h"
#include "world/ray_cast.h"

namespace corbel {
namespace {

/// Where a ray has met a patch or a prop, on that surface's page.
glm::vec2 pointOnPage(const Scene& scene, const ObjectSurface& surface, const SurfaceHit& hit, const LightPage& page) {
    const std::shared_ptr<const ChartedMesh> charts = surface.form->patch ? nullptr : scene.chartsOf(surface);
    const TriangleMesh& mesh = charts ? charts->mesh : surface.form->mesh();
    const auto indexAt = [&](int corner) { return mesh.indices[hit.firstIndex + corner % 3]; };
    const auto toCorner = [&](int corner) {
        return Vec3(surface.matrix * glm::dvec4(mesh.positions[indexAt(corner)], 1)) - hit.point;
    };

    Vec2 sum;
    double total = 0;
    for (int corner = 0; corner < 3; ++corner) {
        const double weight = glm::dot(glm::cross(toCorner(corner + 1), toCorner(corner + 2)), hit.normal);
        sum += Vec2(mesh.lightPoints[indexAt(corner)]) * weight;
        total += weight;
    }
    if (charts) {
        return sum / total;
    }
    const Vec2 half(page.width, page.height() * 0.5);
    const bool isBack = total < 0;
    return ((sum / total * (half - 1.0) + 0.5) / half + Vec2(0, isBack ? 1 : 0)) * Vec2(1, 0.5);
}

AmbientCube cubeOf(const ProbeLight& light, const glm::vec3& ambient) {
    AmbientCube cube;
    for (std::size_t face = 0; face < cube.size(); ++face) {
        cube[face] = light[face] + ambient;
    }
    return cube;
}

} // namespace

std::vector<Lamp> Scene::switchedLamps() const {
    if (!stage_) {
        return switchedLamps_;
    }
    std::vector<Lamp> lamps;
    std::ranges::copy_if(stage_->lamps, std::back_inserter(lamps), &Lamp::isSwitched);
    return lamps;
}

std::vector<Lamp> Scene::layeredLamps() const {
    std::vector<Lamp> lamps = switchedLamps();
    std::erase_if(lamps, [this](const Lamp& lamp) { return lamp.power == 0 || !baked_.levels().contains(lamp.id); });
    return liveLamps(world_, std::move(lamps), time);
}

LampLevels Scene::wavering() const {
    LampLevels changes;
    for (const Lamp& lamp : layeredLamps()) {
        if (time > 0 && (lamp.flicker > 0 || lamp.pulse > 0)) {
            changes[lamp.id] = levelOf(lamp) - baked_.levels().at(lamp.id);
        }
    }
    return changes;
}

std::shared_ptr<const LightPage> Scene::pageOf(const ObjectSurface& surface) const {
    const std::shared_ptr<const BakedSurface> baked = baked_.surface(surface.owner);
    if (!baked) {
        return nullptr;
    }
    if (surface.form->patch) {
        return {baked, &baked->page};
    }
    const std::shared_ptr<const ChartedMesh> charts = chartsOf(surface);
    const bool fits = charts && baked->shape == surface.lightShape(lightmap_->settings.density) &&
                      charts->page == glm::ivec2(baked->page.width, baked->page.height());
    return fits ? std::shared_ptr<const LightPage>(baked, &baked->page) : nullptr;
}

std::optional<Vec3> Scene::steadyLightOn(const Vec3& point, const Vec3& normal) const {
    constexpr double leeway = 0.1;
    const auto bakedOr = [&](const Vec3& onFace, const Vec3& facing, const auto& draft) -> Vec3 {
        const std::optional<Vec3> baked = baked_.on(world_, onFace, facing);
        return baked ? *baked + world_.settings().ambient : draft();
    };
    const auto isProp = [](const ObjectSurface& surface) { return surface.isStatic && !surface.form->body; };

    for (const auto& [off, reach] : {std::pair(0.01, leeway + 0.01), std::pair(leeway, leeway)}) {
        const Ray ray{point + normal * off, -normal};
        const std::optional<Hit> hit = castRay(masonry_.world(), ray, reach);
        const double nearest = hit ? hit->distance + planeTolerance : reach;
        const auto detail = light_.onDetail(ray, nearest);
        // A prop's underside lies in the floor that it stands on, and the floor is what faces up there.
        const double beforeLevel = (detail ? glm::distance(ray.origin, detail->point) : nearest) - 2 * planeTolerance;
        if (const std::optional<SurfaceHit> onProp = surfaces_.castRay(ray, beforeLevel, isProp)) {
            const ObjectSurface& surface = surfaces_.of(onProp->owner).front();
            if (const std::shared_ptr<const LightPage> page = pageOf(surface)) {
                return Vec3(page->at(pointOnPage(*this, surface, *onProp, *page))) + world_.settings().ambient;
            }
            return lightFacing(lightAround(surface.bounds.centre()), normal);
        }
        if (detail) {
            return bakedOr(detail->point, detail->normal, [&] { return detail->light; });
        }
        if (hit && !hit->sky) {
            return bakedOr(hit->point, hit->normal, [&] { return light_.onFace(*hit); });
        }
    }
    return std::nullopt;
}

std::optional<Vec3> Scene::lightOn(const Vec3& point, const Vec3& normal) const {
    constexpr double clearance = 0.02;
    std::optional<Vec3> light = steadyLightOn(point, normal);
    for (const Lamp& lamp : switchedLamps()) {
        const bool hasLayer = baked_.levels().contains(lamp.id);
        if (light && !hasLayer && (!lamp.shadows || light_.inSight(point + normal * clearance, lamp.position))) {
            *light += LampFalloff(lamp, clearance).on(point, normal);
        }
    }
    return light;
}

AmbientCube Scene::lightAround(const Vec3& point, const LampLevels* wavering) const {
    const std::optional<ProbeLight> light = baked_.around(world_, light_, point, {.wavering = wavering});
    return light ? cubeOf(*light, world_.settings().ambient) : evenLight(light_.around(point));
}

std::optional<FillLight> Scene::fillAround(const Vec3& point, const LampLevels* wavering) const {
    const std::optional<ProbeLight> light =
        baked_.around(world_, light_, point, {.isFillOnly = true, .wavering = wavering});
    if (!light) {
        return std::nullopt;
    }
    FillLight fill{cubeOf(*light, world_.settings().ambient)};
    for (int pair = 0; pair < 3; ++pair) { // Halfway between two axes, their product is a half.
        fill.crossed[pair] = 2.0F * ((*light)[6 + pair] - lightFacing(cubeOf(*light, {}), probeNormal(6 + pair)));
    }
    return fill;
}

} // namespace corbel
