#include "lighting/live_lights.h"

#include "core/hash.h"
#include "geometry/path.h"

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

} // namespace

std::vector<Light> liveLights(const World& world, const std::vector<Light>& lights, double time) {
    std::vector<Light> live;
    for (const Light& light : lights) {
        if (!light.isDynamic() || !light.on) {
            continue;
        }
        Light& now = live.emplace_back(light);
        if (time > 0) {
            now.power *= 1 - light.flicker * flickerAt(light.id, time);
        }
        if (const std::optional<Path> path = Path::find(world, light.path)) {
            now.position = positionAfter(*path, time * light.speed);
        }
    }
    return live;
}

} // namespace corbel
