#include "quake/export.h"
#include "scene/water_bodies.h"

namespace corbel::quake {

void exportWater(MapMaker& maker) {
    for (const Water& water : maker.world.all<Water>()) {
        const double depth = depthOf(water, maker.masonry);
        const Vec3 half(water.width / 2, 0, water.depth / 2);
        if (std::optional<Block> block = Block::box({-half - Vec3(0, depth, 0), half}, {})) {
            block->transform(water.matrix());
            MapBrush brush = maker.brushOf(*block, {}, water.name.startsWith('*') ? water.name : "*water1");
            maker.holderOf(water.id).brushes.push_back(std::move(brush));
        }
    }
}

} // namespace corbel::quake
