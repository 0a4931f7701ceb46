#include "scene/particles_in_flight.h"

#include "core/hash.h"
#include "core/object_id.h"

#include <numbers>

namespace corbel {
namespace {

/// Four numbers from 0 to 1.
glm::dvec4 chancesOf(std::uint64_t hash) {
    constexpr std::uint64_t mask = 0xFFFF;
    return glm::dvec4(hash & mask, hash >> 16 & mask, hash >> 32 & mask, hash >> 48) / double{mask};
}

} // namespace

std::vector<Particle> particlesAt(const Particles& source, double time) {
    constexpr double fullTurn = 2 * std::numbers::pi;
    const double rate = std::min(source.rate, particleLimit / source.life);
    const glm::dmat3 axes = source.axes();
    const double leastRise = std::cos(glm::radians(source.spread));
    const Vec3 pull(0, -source.gravity, 0);

    std::vector<Particle> all;
    const auto newest = static_cast<std::int64_t>(std::floor(time * rate));
    for (std::int64_t number = newest; rate > 0 && time - static_cast<double>(number) / rate < source.life; --number) {
        const double seconds = time - static_cast<double>(number) / rate;
        const std::uint64_t hash = hashOf({shortIdOf(source.id), number});
        const glm::dvec4 place = chancesOf(hash);
        const glm::dvec4 aim = chancesOf(hashOf({number}, hash));

        const double rise = glm::mix(1.0, leastRise, aim.x); // Evenly over the cap of a sphere.
        const Vec2 sideways = Vec2(std::cos(aim.y * fullTurn), std::sin(aim.y * fullTurn)) * std::sqrt(1 - rise * rise);
        const Vec3 launch = axes * atHeight(sideways, rise) * source.speed;
        Particle particle{.start = source.position + axes * ((Vec3(place) - 0.5) * source.area),
                          .velocity = launch + pull * seconds,
                          .age = seconds / source.life,
                          .chance = place.w};
        particle.position = particle.start + launch * seconds + pull * (seconds * seconds / 2);
        if (source.swirl > 0) {
            const Vec3 phases = Vec3(aim.z, aim.w, place.w) + particle.age * Vec3(0.9, 0.6, 1.2);
            particle.position += glm::sin(phases * fullTurn) * (source.swirl * particle.age);
        }
        particle.size = source.size * glm::mix(1.0, source.growth, particle.age);
        all.push_back(particle);
    }
    return all;
}

} // namespace corbel
