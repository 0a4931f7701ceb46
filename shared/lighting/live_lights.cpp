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

} // namespace

std::vector<Light> liveLights(const World& world, const std::vector<Light>& lights, double time) {
    std::vector<Light> live;
    for (const Light& light : lights) {
        if (!light.isDynamic() || !light.on) {
            continue;
        }
        Light& now = live.emplace_back(light);
        if (time > 0) {
            now.power *= 1 - light.flicker * (0.6 * waver(light.id, time * 7) + 0.4 * waver(-light.id, time * 17));
        }
        if (const std::optional<Path> path = Path::find(world, light.path)) {
            const double gone = time * light.speed;
            now.position = path->at(
                path->closed() ? gone : path->length() - std::abs(glm::mod(gone, 2 * path->length()) - path->length()));
        }
    }
    return live;
}

} // namespace corbel
