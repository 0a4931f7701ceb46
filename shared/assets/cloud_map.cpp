#include "assets/cloud_map.h"

#include "core/geometry.h"
#include "core/hash.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace corbel {
namespace {

/// Adds smooth noise with that many waves across the map: slopes in random directions at the corners of a grid.
void addCloudWaves(std::vector<double>& heights, int waves, double strength) {
    std::vector<Vec2> slopes;
    for (int corner = 0; corner < waves * waves; ++corner) {
        const double angle = static_cast<double>(hashOf({corner, waves}) % 1024) / 512 * std::numbers::pi;
        slopes.emplace_back(std::cos(angle), std::sin(angle));
    }
    for (int index = 0; index < std::ssize(heights); ++index) {
        const Vec2 point =
            (Vec2(glm::ivec2(index % cloudMapSide, index / cloudMapSide)) + 0.5) * (1.0 * waves / cloudMapSide);
        const glm::ivec2 low(point);
        const Vec2 local = glm::fract(point);
        const auto from = [&](int x, int y) {
            return glm::dot(slopes[(low.y + y) % waves * waves + (low.x + x) % waves], local - Vec2(x, y));
        };
        const Vec2 ease = glm::smoothstep(0.0, 1.0, local);
        heights[index] += strength * glm::mix(glm::mix(from(0, 0), from(1, 0), ease.x),
                                              glm::mix(from(0, 1), from(1, 1), ease.x), ease.y);
    }
}

} // namespace

std::vector<std::uint16_t> cloudMap() {
    std::vector<double> heights(std::size_t{cloudMapSide} * cloudMapSide);
    double strength = 1;
    for (const int waves : {5, 11, 23, 47, 97}) {
        addCloudWaves(heights, waves, strength);
        strength *= 0.52;
    }
    std::vector<int> order(heights.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) { return heights[index]; });
    std::vector<std::uint16_t> ranks(heights.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        ranks[order[rank]] = static_cast<std::uint16_t>(rank * UINT16_MAX / (order.size() - 1));
    }
    return ranks;
}

} // namespace corbel
