#include "operations/files/ready_worlds.h"
#include "lighting/daylight.h"

namespace corbel {

namespace {

/// The sun stands behind the player's start, so that it lights what the mapper looks at.
void giveFairWeather(WorldSettings& settings) {
    settings.skyKind = SkyKind::Physical;
    settings.clouds = 0.25;
    settings.hour = 10;
    settings.sunYaw = -150;
    settings.sunPitch = 40;
    fitDaylight(settings);
}

} // namespace

World starterWorld(int width, int depth) {
    World world(width, depth);
    giveFairWeather(world.editSettings());
    const auto fit = [](int side) { return side <= 3 ? side : std::min(side - 2, 16); };
    const CellRect room{(width - fit(width)) / 2, (depth - fit(depth)) / 2, fit(width), fit(depth)};
    const MaterialId floor = *world.materialId("stone/flagstones");
    const MaterialId ceiling = *world.materialId("plaster/white");
    const Paint paint = Paint::of(floor, ceiling, *world.materialId("stone/ashlar"));
    world.changeCells(room, [&](Cell& cell) { cell = Cell::open(0, 4000, paint); });

    const Vec2 middle = room.centre() * world.cellSize();
    world.editSettings().ambient = Vec3(0.1);
    world.put(Light({.position = atHeight(middle, 2.25), .colour = {1, 0.92, 0.8}, .power = 250}));
    world.put(
        Entity{.className = playerStartClass}.at(atHeight(middle + Vec2(0, room.depth * world.cellSize() / 4), 0)));
    return world;
}

World openGround(int width, int depth) {
    World world(width, depth);
    giveFairWeather(world.editSettings());
    const MaterialId grass = *world.materialId("ground/grass");
    const Paint paint = Paint::of(grass, *world.materialId("plaster/white"), *world.materialId("stone/rock"));
    Cell ground = Cell::open(0, toMm(skyHeight), paint);
    ground.sky = true;
    world.changeCells(world.bounds(), [&](Cell& cell) { cell = ground; });
    const Finish sky{*world.materialId(skyMaterial)};
    const Region all = world.bounds();
    for (int side = 0; side < 4; ++side) {
        world.changeCells(all.without(all.moved(sideSteps[opposite(side)])), [&](Cell& cell) {
            cell.paint.walls[side] = {sky, sky};
        });
    }
    const Vec2 start = (world.bounds().centre() + Vec2(0, depth / 4)) * world.cellSize();
    world.put(Entity{.className = playerStartClass}.at(atHeight(start, 0)));
    return world;
}

World showroom(const Material& material, const World& level) {
    World world(24, 24);
    world.editSettings().ambient = Vec3(0.22);
    for (const Material& each : level.materials()) {
        world.setMaterial(each);
    }
    const MaterialId floor =
        world.materialId(material.reflection > 0 && !material.seeThrough() ? material.name : "tile/checker")
            .value_or(0);
    const Paint paint = Paint::of(floor, 0, world.materialId("brick/buff").value_or(0));
    world.changeCells(CellRect{0, 6, 24, 18}, [&](Cell& cell) { cell = Cell::open(0, 8000, paint); });
    Entity orb{.className = propClass, .model = "models/orb", .material = material.name};
    orb.scale = 1.5;
    world.put(orb.at(showroomMiddle + Vec3(-0.75, 0, 0.2)));
    const double thickness = material.kind == MaterialKind::Rain ? 0.02 : 0.2;
    const Entity pane{.className = propClass, .size = {1.4, 1.5, thickness}, .material = material.name};
    world.put(pane.at(showroomMiddle + Vec3(0.65, 0, -0.2), -20));
    world.put(
        Light({.position = showroomMiddle + Vec3(1.2, 1, -2.2), .colour = {1, 0.6, 0.3}, .power = 25, .size = 0.03}));
    const Net loop{.basis = Basis::BSpline,
                   .points = {showroomMiddle + Vec3(-3, 2, 2), showroomMiddle + Vec3(0, 3, 1),
                              showroomMiddle + Vec3(3, 2, 2), showroomMiddle + Vec3(0, 1, 3)},
                   .closed = true};
    const ObjectId path = world.put(Spline(loop));
    world.put(Light({.power = 190, .mode = LightMode::Dynamic, .path = path, .speed = 0.8}));
    return world;
}

} // namespace corbel
