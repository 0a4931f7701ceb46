#include "tools/building/ground_line.h"

#include "world/spans.h"

#include <span>

namespace corbel {

namespace {

constexpr double groundSampling = 0.1;  ///< Metres from one sample to the next.
constexpr double groundTolerance = 0.1; ///< Metres by which the line may be off the ground.

/// Empty if the ground has a step, or is steeper than 45 degrees.
std::vector<Vec3> groundSamples(const World& world, const Vec3& from, const Vec3& to) {
    const int count = static_cast<int>(std::ceil(glm::distance(from, to) / groundSampling));
    std::vector<Vec3> samples{from};
    for (int index = 1; index <= count; ++index) {
        const Vec2 spot = glm::mix(ground(from), ground(to), static_cast<double>(index) / count);
        const std::optional<Gap> gap = nearestGap(world, atHeight(spot, samples.back().y + groundSampling));
        if (!gap || std::abs(gap->floor - samples.back().y) > groundSampling) {
            return {};
        }
        samples.push_back(atHeight(spot, gap->floor));
    }
    return samples;
}

/// Adds those after the first that a line needs to stay within the tolerance, by Douglas and Peucker's method.
void addNeededPoints(std::span<const Vec3> samples, std::vector<Vec3>& line) {
    std::size_t worst = 0;
    double worstError = groundTolerance;
    for (std::size_t index = 1; index + 1 < samples.size(); ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(samples.size() - 1);
        const double error = std::abs(samples[index].y - glm::mix(samples.front().y, samples.back().y, share));
        if (error > worstError) {
            worst = index;
            worstError = error;
        }
    }
    if (worst == 0) {
        line.push_back(snapped(samples.back()));
        return;
    }
    addNeededPoints(samples.first(worst + 1), line);
    addNeededPoints(samples.subspan(worst), line);
}

} // namespace

std::vector<Vec3> lineOverGround(const World& world, const Vec3& from, const Vec3& to) {
    const std::vector<Vec3> samples = from.y == to.y ? groundSamples(world, from, to) : std::vector<Vec3>();
    if (samples.size() < 2) {
        return {to};
    }
    std::vector<Vec3> line;
    addNeededPoints(samples, line);
    return line;
}

} // namespace corbel
