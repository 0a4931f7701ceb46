#include "lighting/lamps.h"

#include "core/hash.h"
#include "geometry/path.h"

#include <numbers>

namespace corbel {

namespace {

/// From 0 to 1, passing smoothly through another value at each whole number.
double waver(ObjectId id, double time) {
    const auto at = [&](double whole) { return static_cast<double>(hashOf({id, std::llround(whole)}) % 1024) / 1023; };
    return glm::mix(at(std::floor(time)), at(std::floor(time) + 1), glm::smoothstep(0.0, 1.0, glm::fract(time)));
}

/// From 0 to 1: a slow waver with a quicker one on top.
double flickerAt(ObjectId id, double time) {
    constexpr double slowHertz = 7;
    constexpr double quickHertz = 17;
    return 0.6 * waver(id, time * slowHertz) + 0.4 * waver(-id, time * quickHertz);
}

/// Round and round a closed path, and to and fro along an open one.
Vec3 positionAfter(const Path& path, double metres) {
    if (path.closed()) {
        return path.at(metres);
    }
    return path.at(path.length() - std::abs(glm::mod(metres, 2 * path.length()) - path.length()));
}

std::vector<Lamp> lampsWhere(const World& world, LightMode mode, bool isSwitched) {
    std::vector<Lamp> lamps;
    world.forEachObject([&](const auto& object) {
        if (std::optional<Lamp> lamp = object.lamp(); lamp && lamp->mode == mode && lamp->isSwitched == isSwitched) {
            lamps.push_back(std::move(*lamp));
        }
    });
    if (!std::ranges::is_sorted(lamps, {}, &Lamp::id)) {
        std::ranges::sort(lamps, {}, &Lamp::id);
    }
    return lamps;
}

constexpr double layerPower = 100;

} // namespace

std::vector<Lamp> lampsOf(const World& world, LightMode mode) {
    return lampsWhere(world, mode, false);
}

std::vector<Lamp> switchedLampsOf(const World& world) {
    return lampsWhere(world, LightMode::Baked, true);
}

Lamp layerLampOf(Lamp lamp) {
    lamp.colour = Vec3(1);
    lamp.power = layerPower;
    lamp.flicker = 0;
    lamp.pulse = 0;
    lamp.period = 0;
    return lamp;
}

glm::vec3 levelOf(const Lamp& lamp) {
    return lamp.colour * (lamp.power / layerPower);
}

std::vector<Lamp> liveLamps(const World& world, std::vector<Lamp> lamps, double time) {
    for (Lamp& lamp : lamps) {
        if (time > 0) {
            lamp.power *= 1 - lamp.flicker * flickerAt(shortIdOf(lamp.id), time);
            lamp.power *= 1 - lamp.pulse * (1 - std::cos(2 * std::numbers::pi * time / lamp.period)) / 2;
        }
        if (const std::optional<Path> path = Path::find(world, lamp.path); path && lamp.mode == LightMode::Dynamic) {
            lamp.position = positionAfter(*path, time * lamp.speed);
        }
    }
    return lamps;
}

} // namespace corbel
