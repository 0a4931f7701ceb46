// A town of 5,000 solids: opening it, dragging in it, drawing it and baking it.
#include "formats/world_file.h"
#include "operations/files/ready_worlds.h"
#include "render/offscreen.h"
#include "support/baked.h"
#include "support/bench.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QApplication>

using namespace corbel;

namespace {

constexpr int housesAcross = 10;
constexpr double plotSize = 12;

/// Houses of 50 solids each, turned this way and that, with a lamp in each. Or the same plots with houses of cells.
World town(bool ofSolids) {
    Scripted level(openGround(256, 256));
    const QString script = contentOf(CORBEL_SOURCE "/tests/bench/town.tcl") +
                           QString("town %1 %2 %3").arg(housesAcross).arg(plotSize).arg(ofSolids ? "solids" : "cells");
    if (const QString failure = level.failure(script); !failure.isEmpty()) {
        qFatal("%s", qPrintable(failure));
    }
    return level.world();
}

/// At a crossing of two streets.
Camera inStreet(int number) {
    return {{4 + plotSize * (number * 7 % housesAcross), 1.7, 4 + plotSize * (number * 3 % 9)}, number * 67.0};
}

void measureOpening(const QString& path) {
    const auto open = [&](int) {
        const Scene scene(loadWorld(path).value());
        scene.readyToDraw(Region(scene.world().clusters()).cells());
    };
    reportTimes("Opening it, with all of it ready to draw", timesMs(9, open), 500);
}

/// A step is the tool's work, the overlay and the scene's update: all that comes before drawing.
void measureDrag(Mapper& mapper) {
    Toolbox& toolbox = mapper.workspace.toolbox;
    const Solid chimney = mapper.world().all<Solid>()[45 * 50 - 1];
    const Vec2 start = ground(chimney.pivot(mapper.world().settings())) + 0.18; // Clear of its dots.
    const auto pointer = [&](int step) {
        const Vec2 spot = start + Vec2(step % 16 * 0.25, 0);
        return Pointer{{{atHeight(spot, 50), {0, -1, 0}}, 0.01, 0}, spot * 100.0};
    };
    mapper.tcl(QString("selection set-objects %1").arg(chimney.id));
    const std::vector<CellPos> everywhere = Region(mapper.world().clusters()).cells();
    mapper.workspace.scene().readyToDraw(everywhere);
    toolbox.press(pointer(0));
    reportTimes("A step of a drag of one solid",
                timesMs(200,
                        [&](int step) {
                            toolbox.move(pointer(step + 1));
                            toolbox.overlay(pointer(step).pick);
                            mapper.workspace.scene().readyToDraw(everywhere);
                            mapper.workspace.editor.surfacesOf(mapper.workspace.editor.document.shown());
                        }),
                4);
    const Vec3 end = mapper.world().find<Solid>(chimney.id)->pivot(mapper.world().settings());
    reportFigure("  it has moved", glm::distance(end, chimney.pivot(mapper.world().settings())), "m");
    toolbox.cancel();
}

void measureFrames(const World& world) {
    constexpr int views = 32;
    const Scene scene(world, {}, std::make_shared<Lightmap>(bakeWorld({world, {BakeQuality::Preview}}).value()));
    const std::array screens{Offscreen::create({1280, 720}, CORBEL_SOURCE "/tests/bench/bare").value(),
                             Offscreen::create({1280, 720}).value()};
    std::array<double, 2> totals{};
    for (int index = -views; index < views; ++index) { // The first round only warms up. Both take turns.
        for (int which = 0; which < 2; ++which) {
            const double cost = cpuMs(
                [&] { screens[which]->draw(scene, inStreet((index + views) % views), {.quality = Quality::Low}); });
            totals[which] += index < 0 ? 0 : cost / views;
        }
    }
    reportFigure("720p frame, bare texture x lightmap", totals[0], "CPU ms");
    reportFigure("  low quality, over that", totals[1] / totals[0], "x", 1.4);
}

double bakeSecondsForAMillionTexels(const World& world) {
    std::optional<Scene> scene;
    const double cost = cpuMs([&] { scene = bakedScene(world); });
    return cost * 1000 / static_cast<double>(texelsOf(*scene).size());
}

} // namespace

int main(int argc, char** argv) {
    Mapper::prepare();
    const QApplication application(argc, argv);
    const World world = town(true);
    reportFigure("Solids in the town", static_cast<double>(world.all<Solid>().size()), "");
    {
        Mapper mapper;
        const QString path = mapper.folder.filePath("town.corbel");
        writeFile(path, writeWorld(world));
        measureOpening(path);

        mapper.workspace.editor.document.reset(world, path);
        mapper.workspace.bake.setQuality(BakeQuality::Draft);
        measureDrag(mapper);
    }

    measureFrames(world);
    const double onCells = bakeSecondsForAMillionTexels(town(false));
    reportFigure("Final bake of a town of cells, for a million texels", onCells, "CPU s");
    reportFigure("  of the town of solids, over that", bakeSecondsForAMillionTexels(world) / onCells, "x", 1.3);
}
