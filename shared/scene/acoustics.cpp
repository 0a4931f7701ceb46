#include "scene/acoustics.h"

#include "core/camera.h"
#include "world/ray_cast.h"

#include <numbers>

namespace corbel {

namespace {

/// Sound goes round furniture and people, but not through doors and patches.
bool stopsSound(const ObjectSurface& surface) {
    return surface.isBox() || surface.isThin();
}

/// One of `count` that are spread evenly, on a spiral.
Vec3 spiralDirection(int index, int count) {
    const double goldenAngle = std::numbers::pi * (3 - std::sqrt(5.0));
    const double height = 1 - (2 * index + 1.0) / count;
    const double radius = std::sqrt(1 - height * height);
    return {radius * std::cos(goldenAngle * index), height, radius * std::sin(goldenAngle * index)};
}

} // namespace

void Acoustics::update(const Scene& scene) {
    scene_ = &scene;
    if (std::exchange(revision_, scene.revision()) != scene.revision()) {
        masonry_.setMasonry(scene.masonry());
    }
}

std::optional<SurfaceHit> Acoustics::firstHit(const Ray& ray, double reach, const Surfaces::Filter& counts) const {
    const World& world = scene_->masonry().world();
    std::optional<SurfaceHit> nearest;
    if (const std::optional<Hit> face = castRay(world, ray, reach); face && !face->sky) {
        const Finish* finish = finishOf(world.cell(face->face.cell), face->face);
        nearest = {
            .distance = face->distance, .normal = face->normal, .material = world.materialName(finish->material)};
    }
    for (const Surfaces* surfaces : {&masonry_, &scene_->surfaces()}) {
        const auto isMet = [&](const ObjectSurface& surface) { return surfaces == &masonry_ || counts(surface); };
        if (std::optional<SurfaceHit> hit = surfaces->castRay(ray, nearest ? nearest->distance : reach, isMet)) {
            nearest = std::move(hit);
        }
    }
    return nearest;
}

double Acoustics::muffling(const Vec3& ear, const Vec3& source, ObjectId maker) const {
    constexpr double maySink = 0.3; // Metres by which a sound may be in a wall.
    constexpr double detour = 2;
    const auto isClear = [&](const Vec3& from, const Vec3& to, double spare) {
        const double distance = glm::distance(from, to);
        const auto counts = [&](const ObjectSurface& surface) { return surface.owner != maker && stopsSound(surface); };
        return distance <= spare || !firstHit({from, (to - from) / distance}, distance - spare, counts);
    };
    if (isClear(ear, source, maySink)) {
        return 0;
    }
    const Camera facing{ear, yawOf(source - ear), pitchOf(source - ear)};
    for (const Vec3& aside : {facing.right(), -facing.right(), facing.up()}) {
        const Vec3 corner = (ear + source) / 2.0 + aside * detour;
        if (isClear(ear, corner, 0) && isClear(corner, source, maySink)) {
            return 0.4;
        }
    }
    return 1;
}

// Seen from a point, a room's volume is the integral of d^3 / 3 over all directions, and its surface that of
// d^2 / cos. The mean free path is 4 V / S, and Eyring's formula gives the time from that.
Reverberation Acoustics::reverberationAt(const Vec3& ear) const {
    constexpr int rays = 192;
    constexpr double reach = 100;
    constexpr double speedOfSound = 343;
    constexpr double leastCosine = 0.1;
    double volume = 0;
    double surface = 0;
    int hits = 0;
    for (int index = 0; index < rays; ++index) {
        const Ray ray{ear, spiralDirection(index, rays)};
        if (const std::optional<SurfaceHit> hit = firstHit(ray, reach, stopsSound)) {
            ++hits;
            volume += std::pow(hit->distance, 3) / 3;
            surface +=
                hit->distance * hit->distance / std::max(std::abs(glm::dot(hit->normal, ray.direction)), leastCosine);
        }
    }
    if (surface == 0) {
        return {};
    }
    const double enclosure = static_cast<double>(hits) / rays;
    const double meanPath = 4 * volume / surface;
    const double kept = enclosure * (1 - wallAbsorption);
    return {std::log(1e-6) / std::log(kept) * meanPath / speedOfSound, meanPath, enclosure};
}

QString Acoustics::materialUnder(const Vec3& feet) const {
    constexpr double above = 0.3;
    const auto isFloor = [](const ObjectSurface& surface) {
        return surface.isSolid && surface.canBeStoodOn() &&
               (!surface.form->model || surface.form->model->clips().empty());
    };
    const std::optional<SurfaceHit> hit = firstHit({feet + Vec3(0, above, 0), {0, -1, 0}}, 4 * above, isFloor);
    return hit ? hit->material : QString();
}

} // namespace corbel
