#include "support/random_world.h"

#include "support/random_objects.h"
#include "world/spans.h"

namespace corbel {
namespace {

Finish randomFinish(World& world, Random& random) {
    const QStringList names{"stone/ashlar", "brick/red", "wood/planks", "tile/blue"};
    Finish finish{*world.materialId(names[random.integer(0, 3)])};
    if (random.chance(0.2)) {
        finish.shiftU = static_cast<std::int16_t>(random.integer(-2000, 2000));
        finish.scale = static_cast<std::uint16_t>(random.integer(500, 2000));
        finish.rotation = static_cast<std::int16_t>(random.integer(-1800, 1800));
    }
    return finish;
}

Surface randomSurface(Random& random, Mm low, Mm high) {
    Surface surface{random.integer(low / 250, high / 250) * 250};
    if (random.chance(0.5)) {
        std::ranges::generate(surface.offsets, [&] { return random.integer(-600, 600); });
    }
    return surface;
}

void disturb(World& world, Cell& cell, Random& random) {
    Half& half = cell.halves[random.integer(0, cell.halfCount() - 1)];
    WallPaint& wall = cell.paint.walls[random.integer(0, 5)];
    Trim& trim = random.chance(0.5) ? wall.lowerTrim : wall.upperTrim;
    switch (random.integer(0, 8)) {
    case 0:
        half.floor = randomSurface(random, -1000, 1500);
        break;
    case 1:
        half.ceiling = randomSurface(random, 1000, 6000);
        break;
    case 2:
        joinCell(cell, cell.openHalf());
        splitCell(cell, random.chance(0.5) ? Diagonal::Main : Diagonal::Cross);
        cell.halves[random.integer(0, 1)] = {random.chance(0.6), randomSurface(random, -500, 500),
                                             randomSurface(random, 2500, 4500)};
        break;
    case 3:
        if (std::ssize(cell.slabs) < slabLimit) {
            const Surface bottom = randomSurface(random, 0, 4000);
            cell.slabs.push_back({bottom, randomSurface(random, bottom.base + 250, bottom.base + 750), cell.paint});
            cell.slabs.back().edges[random.integer(0, 3)] = randomFinish(world, random);
        }
        break;
    case 4:
        trim = {randomFinish(world, random), static_cast<std::uint16_t>(random.integer(1, 900))};
        break;
    case 5:
        wall.lower = randomFinish(world, random);
        cell.paint.floor[0] = wall.lower;
        break;
    case 6:
        (random.chance(0.7) ? cell.sky : cell.clip) = true;
        break;
    case 7:
        cell = Cell::open(0, 4000);
        break;
    default:
        cell = {};
    }
}

CellRect randomRect(const World& world, Random& random, int least, int most) {
    return CellRect{random.integer(-2, world.bounds().width - 2), random.integer(-2, world.bounds().depth - 2),
                    random.integer(least, most), random.integer(least, most)}
        .intersected(world.bounds());
}

Lamp randomLamp(const World& world, Random& random) {
    return {.kind = random.chance(0.3) ? LightKind::Spot : LightKind::Point,
            .position = snapped(randomAirPoint(world, random)),
            .colour = {random.unit(), random.unit(), 1},
            .range = random.real(2, 12),
            .yaw = 15.0 * random.integer(-11, 12)};
}

} // namespace

Vec3 randomAirPoint(const World& world, Random& random) {
    for (;;) {
        const Vec3 point{random.real(0, world.bounds().width * world.cellSize()), random.real(-1, 6),
                         random.real(0, world.bounds().depth * world.cellSize())};
        if (const std::optional<Gap> gap = gapAround(world, point);
            gap && point.y > gap->floor + 0.05 && point.y < gap->ceiling - 0.05) {
            return point;
        }
    }
}

void editAtRandom(World& world, Random& random) {
    if (!world.all<Light>().empty() && random.chance(0.2)) {
        Light light(randomLamp(world, random));
        light.id = world.all<Light>().front().id;
        world.put(light);
        return;
    }
    world.changeCells(randomRect(world, random, 1, 3), [&](Cell& cell) { disturb(world, cell, random); });
}

World randomCells(int seed) {
    Random random(seed);
    World world{random.integer(20, 50), random.integer(20, 50)};
    for (int room = 0; room < 9; ++room) {
        const Paint paint = Paint::of(randomFinish(world, random).material, randomFinish(world, random).material, 0);
        const Cell cell = Cell::open(random.integer(-2, 2) * 250, random.integer(10, 20) * 250, paint);
        world.changeCells(randomRect(world, random, 4, 16), [&](Cell& each) { each = cell; });
    }
    for (const CellPos pos : randomRect(world, random, 3, 10)) { // A ramp, whose cells merge.
        Cell cell = Cell::open(pos.x * 100 - 2000, 7000);
        cell.halves[0].floor.offsets = {0, 100, 100, 0};
        world.setCell(pos, cell);
    }
    for (int edit = 0; edit < 150; ++edit) {
        editAtRandom(world, random);
    }
    return world;
}

World randomWorld(int seed) {
    World world = randomCells(seed);
    Random random(seed);
    world.setMaterial({.name = "stored", .colour = {random.unit(), 0.5, 0.25}, .specular = 1});
    for (int index = 0; index < 3; ++index) { // Random ones are often off or dynamic.
        world.put(Light(randomLamp(world, random)));
    }
    addRandomObjects(world, random);
    return world;
}

} // namespace corbel
