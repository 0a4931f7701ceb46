#include "world/masonry/arch_curve.h"

#include "world/masonry/outline.h"

#include <algorithm>
#include <numbers>

namespace corbel {

namespace {

/// Each curved profile is part of an ellipse, between two angles.
struct EllipseArc {
    Vec2 centre;
    Vec2 radii;
    double first = 0;
    double last = 0;
};

EllipseArc ellipseOf(Profile profile) {
    using std::numbers::pi;
    using std::numbers::sqrt3;
    if (profile == Profile::Pointed) { // Two arcs, each centred on the other's foot.
        return {.centre = {-1, 0}, .radii = {2, 2 / sqrt3}, .first = 0, .last = pi / 3};
    }
    if (profile == Profile::Segmental) { // A third of a circle.
        return {.centre = {0, -1}, .radii = {2 / sqrt3, 2}, .first = pi / 6, .last = pi / 2};
    }
    return {.centre = {0, 0}, .radii = {1, 1}, .first = 0, .last = pi / 2};
}

std::vector<ArchChord> halfOctagon() {
    const Vec2 knee(std::numbers::sqrt2 - 1, 1);
    const Vec2 leaning(1, 1 - knee.x);
    return {{{{{1, 0}, leaning}, {knee, leaning}}}, {{{knee, {0, 1}}, {{0, 1}, {0, 1}}}}};
}

std::vector<ArchChord> halfEllipse(const EllipseArc& arc, const Vec2& size) {
    constexpr double tolerance = 0.0015;
    const Vec2 radii = arc.radii * size;
    const int count = chordsFor(std::max(radii.x, radii.y), arc.last - arc.first, tolerance);
    const auto pointAt = [&](int step) {
        const double angle = std::lerp(arc.first, arc.last, static_cast<double>(step) / count);
        const Vec2 way(std::cos(angle), std::sin(angle));
        return ArchPoint{arc.centre + arc.radii * way, way / arc.radii};
    };
    std::vector<ArchChord> chords;
    chords.reserve(count);
    for (int step = 0; step < count; ++step) {
        chords.push_back({pointAt(step), pointAt(step + 1)});
    }
    chords.front()[0].place = {1, 0};
    chords.back()[1].place = {0, 1};
    return chords;
}

} // namespace

double profileHeight(Profile profile, double offset) {
    const double u = std::min(std::abs(offset), 1.0);
    switch (profile) {
    case Profile::Pointed:
        return std::sqrt((4 - (u + 1) * (u + 1)) / 3);
    case Profile::Segmental:
        return 2 * std::sqrt(1 - 0.75 * u * u) - 1;
    case Profile::Octagonal:
        return std::min(1.0, (1 - u) / (2 - std::sqrt(2.0)));
    default:
        return std::sqrt(1 - u * u);
    }
}

std::vector<ArchChord> halfArch(Profile profile, const Vec2& size) {
    std::vector<ArchChord> chords =
        profile == Profile::Octagonal ? halfOctagon() : halfEllipse(ellipseOf(profile), size);
    double length = 0;
    for (auto& [from, to] : chords) {
        from.length = length;
        length += glm::length((to.place - from.place) * size);
        to.length = length;
    }
    return chords;
}

std::vector<ArchChord> wholeArch(Profile profile, const Vec2& size) {
    std::vector<ArchChord> chords = halfArch(profile, size);
    const auto mirrored = [](const ArchPoint& point) {
        return ArchPoint{point.place * Vec2(-1, 1), point.normal * Vec2(-1, 1), point.length};
    };
    for (std::size_t index = chords.size(); index > 0; --index) {
        chords.push_back({mirrored(chords[index - 1][1]), mirrored(chords[index - 1][0])});
    }
    return chords;
}

} // namespace corbel
