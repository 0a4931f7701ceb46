#include "operations/files/new_world.h"

namespace corbel {

World starterWorld(int width, int depth) {
    World world(width, depth);
    const auto fit = [](int side) { return side <= 3 ? side : std::min(side - 2, 16); };
    const CellRect room{(width - fit(width)) / 2, (depth - fit(depth)) / 2, fit(width), fit(depth)};
    const MaterialId floor = *world.materialId("stone/flagstones");
    const MaterialId ceiling = *world.materialId("plaster/white");
    const Paint paint = Paint::of(floor, ceiling, *world.materialId("stone/ashlar"));
    world.changeCells(room, [&](Cell& cell) { cell = Cell::open(0, 4000, paint); });

    const Vec2 middle = room.centre() * world.cellSize();
    world.editSettings().ambient = Vec3(0.1);
    world.put(Light{.position = atHeight(middle, 2.25), .colour = {1, 0.92, 0.8}, .power = 250});
    world.put(Entity{.className = playerStartClass,
                     .position = atHeight(middle + Vec2(0, room.depth * world.cellSize() / 4), 0)});
    return world;
}

} // namespace corbel
