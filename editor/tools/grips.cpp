#include "tools/grips.h"

namespace corbel {

namespace {

// In pixels.
constexpr double dotReach = 10;
constexpr double lineReach = 6;

double pixelsFromSegment(const PickRay& pick, const Vec3& from, const Vec3& to) {
    const auto acrossRay = [&](const Vec3& way) {
        return way - pick.ray.direction * glm::dot(way, pick.ray.direction);
    };
    const Vec3 along = acrossRay(to - from);
    const double share = glm::dot(acrossRay(pick.ray.origin - from), along) / std::max(glm::dot(along, along), 1e-12);
    return pick.pixelsFrom(glm::mix(from, to, std::clamp(share, 0.0, 1.0)));
}

/// Less than dotReach if it is within reach, and the less the nearer.
double missOf(const Grip& grip, const PickRay& pick) {
    if (grip.line.empty()) {
        return pick.pixelsFrom(grip.point);
    }
    double pixels = infinity;
    for (std::size_t index = 1; index < grip.line.size(); ++index) {
        pixels = std::min(pixels, pixelsFromSegment(pick, grip.line[index - 1], grip.line[index]));
    }
    return pixels + dotReach - lineReach;
}

} // namespace

std::optional<std::size_t> gripAt(const std::vector<Grip>& grips, const PickRay& pick) {
    std::optional<std::size_t> nearest;
    double least = dotReach;
    for (std::size_t index = 0; index < grips.size(); ++index) {
        if (const double miss = missOf(grips[index], pick); miss < least) {
            least = miss;
            nearest = index;
        }
    }
    return nearest;
}

void markGrip(Overlay& overlay, const Grip& grip, bool isHot) {
    if (grip.stem) {
        overlay.lines.push_back(
            {.from = *grip.stem, .to = grip.point, .colour = grip.colour, .width = 2, .isOnTop = true});
    }
    if (grip.line.empty()) {
        overlay.handles.push_back({grip.point, grip.colour, isHot ? 8.0F : 5.5F});
    }
    const float width = isHot ? 4.5F : 2.5F;
    for (std::size_t index = 1; index < grip.line.size(); ++index) {
        overlay.lines.push_back({.from = grip.line[index - 1],
                                 .to = grip.line[index],
                                 .colour = grip.colour,
                                 .width = width,
                                 .isOnTop = true});
    }
}

} // namespace corbel
