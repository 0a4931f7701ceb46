#include "scene/water_bodies.h"

#include "world/spans.h"

namespace corbel {

const Water* waterAround(const World& waters, const Masonry& masonry, const Vec3& point) {
    const World& world = masonry.world();
    for (const Water& water : waters.all<Water>()) {
        if (point.y >= water.position.y || !water.covers(point) || !gapAround(world, point)) {
            continue;
        }
        // A floor between the two holds the water up.
        const auto holdsItUp = [&](const Gap& gap) { return gap.floor > point.y && gap.floor < water.position.y; };
        const Vec3 surface = atHeight(ground(point), water.position.y);
        if (std::ranges::none_of(gapsAt(world, ground(point)), holdsItUp) && !masonry.blocks(point, surface)) {
            return &water;
        }
    }
    return nullptr;
}

double depthOf(const Water& water, const Masonry& masonry) {
    constexpr int soundings = 8; // Each way.
    constexpr double step = 0.25;
    double deepest = step;
    for (const CellPos place : CellRect{0, 0, soundings, soundings}) {
        const Vec2 own = ((place.point() + 0.5) / double{soundings} - 0.5) * Vec2(water.width, water.depth);
        const Vec3 top = water.position + water.axes() * atHeight(own, -planeTolerance);
        const std::optional<Gap> gap = gapAround(masonry.world(), top);
        while (gap && top.y - deepest > gap->floor && !masonry.blocks(top, top - Vec3(0, deepest, 0))) {
            deepest += step;
        }
    }
    return deepest;
}

std::optional<double> waterLevelOver(const Masonry& masonry, const Vec3& point) {
    const Water* water = waterAround(masonry.world(), masonry, point);
    return water ? std::optional(water->position.y) : std::nullopt;
}

} // namespace corbel
