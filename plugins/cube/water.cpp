// A map has one height for all its water.
#include "assets/materials.h"
#include "cube/conversion.h"

#include <QColor>

namespace corbel::cube {

void convertWater(const Map& map, ImportedWorld& result) {
    Box flooded;
    for (const CellPos pos : result.world.bounds()) {
        const Cell& cell = result.world.cell(pos);
        if (!cell.solid() && toMetres(cell.halves[cell.openHalf()].floor.lowest()) < map.water * unit) {
            flooded.add(atHeight(pos.point() * unit, 0));
            flooded.add(atHeight((pos.point() + 1.0) * unit, 0));
        }
    }
    if (flooded.empty()) {
        return;
    }
    Water water;
    water.position = snapped(atHeight(ground(flooded.centre()), std::min(map.water * unit, heightLimit)));
    water.width = snapped(flooded.max.x - flooded.min.x);
    water.depth = snapped(flooded.max.z - flooded.min.z);
    if (const auto [red, green, blue, alpha] = map.waterColour; alpha > 0) {
        constexpr double mostLetThrough = 0.6;
        const Vec3 colour = linearColour(QColor(red, green, blue)) + 1e-3;
        water.colour = snapped(colour * mostLetThrough / std::max({colour.x, colour.y, colour.z}));
    }
    result.world.put(water);
}

} // namespace corbel::cube
