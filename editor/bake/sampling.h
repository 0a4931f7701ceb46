// Evenly spread sample patterns. Each lattice point turns the pattern by its own amount, which depends only on where it
// is in the world: the same for any order of work, and for the two charts that share a point.
#pragma once

#include "core/hash.h"
#include "geometry/atlas.h"

#include <numbers>

namespace corbel {

/// A point of the unit disc. `turn` is its angle, as a share of the full circle times 2^32.
struct DiscPoint {
    std::uint32_t turn = 0;
    float radius = 0;

    glm::vec2 xy() const {
        static const std::array<glm::vec2, 4096> circle = [] {
            std::array<glm::vec2, 4096> points;
            for (std::size_t index = 0; index < points.size(); ++index) {
                const double angle = static_cast<double>(index) * 2 * std::numbers::pi / 4096;
                points[index] = {std::cos(angle), std::sin(angle)};
            }
            return points;
        }();
        return circle[turn >> 20] * radius;
    }
};

/// One of `count` points on a sunflower's spiral, each of which stands for an equal area.
inline DiscPoint spiralPoint(int index, int count, std::uint64_t key) {
    constexpr std::uint32_t goldenTurn = 0x9E3779B9;
    const float offset = (static_cast<float>(key >> 48) + 0.5F) / 65536;
    return {static_cast<std::uint32_t>(key) + goldenTurn * index,
            std::sqrt((static_cast<float>(index) + offset) / static_cast<float>(count))};
}

inline std::uint64_t keyOf(const Chart& chart, const Lattice& lattice, int x, int y, int seed) {
    const Vec3 point = chart.pointAt(lattice.uvOf(x, y)) * 997.0; // Lattice points do not fall on its rounding steps.
    return hashOf({std::llround(point.x), std::llround(point.y), std::llround(point.z)}, seed);
}

/// Two directions at right angles to each other and to a unit vector.
inline glm::mat2x3 planeAcross(const glm::vec3& axis) {
    // The fixed direction is an odd one, so that no face or lamp of a grid lines up with it.
    const glm::vec3 first = glm::normalize(glm::cross(axis, glm::vec3(0.4213F, 0.7321F, 0.5353F)) + 1e-12F);
    return {first, glm::cross(axis, first)};
}

/// Mirrors a direction that would run into its own face, as one around a shading normal or towards a large lamp may.
inline glm::vec3 aboveFace(const glm::vec3& way, const glm::vec3& normal) {
    return way - normal * (2 * std::min(glm::dot(way, normal), 0.0F));
}

/// Farther than across the largest world.
inline constexpr float endless = 20000;

} // namespace corbel
