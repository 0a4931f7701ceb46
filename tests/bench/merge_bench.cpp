// Merging and comparing large levels, beside the time that it takes to read them.

#include "formats/world_file.h"
#include "operations/merging/diff.h"
#include "operations/merging/merge.h"
#include "support/bench.h"

#include <QCoreApplication>

using namespace corbel;

namespace {

/// Raises and repaints a band of rows, and moves every light.
World editedBand(World world, const CellRect& band, const QString& material, Mm rise) {
    const MaterialId paint = world.materialId(material).value();
    world.changeCells(band, [&](Cell& cell) {
        cell.halves[0].floor.base += rise;
        cell.paint.floor[0].material = paint;
    });
    for (Light light : std::vector(world.all<Light>())) {
        light.position.y += toMetres(rise);
        world.put(light);
    }
    return world;
}

void measure(const QString& what, const World& base, const World& ours, const World& theirs) {
    const std::array files{writeWorld(base), writeWorld(ours), writeWorld(theirs)};
    std::array<World, 3> worlds;
    const std::vector<double> reading = timesMs(5, [&](int) {
        for (std::size_t index = 0; index < files.size(); ++index) {
            worlds[index] = readWorld(files[index], "level").value();
        }
    });
    const std::vector<double> merging =
        timesMs(5, [&](int) { writeWorld(mergeWorlds(worlds[0], worlds[1], worlds[2]).value()); });

    reportTimes(what + ": reading the three", reading);
    reportTimes("  merging and writing", merging);
    reportFigure("  all of it, over the reading", (reading[2] + merging[2]) / reading[2], "x", 2);
    reportTimes("  a diff", timesMs(5, [&](int) { diffWorlds(worlds[0], worlds[1]).value(); }));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const World base = dungeon(1024, 1000);
    const World ours = editedBand(base, {0, 0, 1024, 100}, "wood/planks", 100);
    const World apart = editedBand(base, {0, 500, 1024, 100}, "metal/plate", 100);
    measure("1024 x 1024, a tenth edited by each", base, ours, apart);
    measure("The same, with half of it in conflict", base, ours,
            editedBand(base, {0, 50, 1024, 100}, "metal/plate", 200));
    return 0;
}
