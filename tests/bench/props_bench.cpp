// Picking, dragging and drawing 10,000 props, and refreshing 200 linked prefabs.
#include "formats/model_file.h"
#include "support/bench.h"
#include "support/mapper.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QApplication>

using namespace corbel;

namespace {

constexpr int propsAcross = 100;
constexpr int modelCount = 20;

/// A hall with a prop on each square metre.
World hallOfProps(const Mapper& mapper) {
    const std::array sources{"barrel", "bench", "brazier", "crate", "urn"};
    for (int model = 0; model < modelCount; ++model) {
        writeFile(mapper.folder.filePath(QString("models/prop-%1.cmodel").arg(model)),
                  contentOf(Models().pathOf(QString("models/") + sources[model % sources.size()])));
    }
    World world =
        built("world resize 224 224; cells open 4 4 216 216 -floor 0 -ceiling 8; light add point 55 6 55 -range 30");
    for (const CellPos at : CellRect{0, 0, propsAcross, propsAcross}) {
        Entity prop{.className = propClass, .model = QString("models/prop-%1").arg((at.x * 7 + at.z) % modelCount)};
        prop.scale = 0.5;
        world.put(prop.at(atHeight(at.point() + 5.0, 0), at.x * 13 % 180));
    }
    return world;
}

void measurePicks(const Editor& editor) {
    const auto pick = [&](const QString& what, const std::function<PickRay(double)>& ray) {
        reportTimes("A pick among 10,000 props, " + what, timesMs(200, [&](int run) { editor.aimAlong(ray(run)); }), 1);
    };
    pick("across the hall", [](double run) {
        return PickRay{{{4, 1.6, 4}, heading(-95 - run * 0.4, -0.3 - run / 100)}, 0, 0.002};
    });
    pick("in the grid view", [](double run) { return PickRay{{{5 + run / 2, 100, 5 + run / 3}, {0, -1, 0}}, 0.1, 0}; });
}

/// A step is the tool's work, the overlay and the scene's update: all that comes before drawing.
void measureDrag(Mapper& mapper) {
    Toolbox& toolbox = mapper.workspace.toolbox;
    const auto pointer = [](int step) {
        const Vec2 spot(5 + step * 0.25, 5);
        return Pointer{{{atHeight(spot, 100), {0, -1, 0}}, 0.05, 0}, spot * 20.0};
    };
    mapper.tcl("selection set-objects [lrange [entity list] 0 999]");
    mapper.workspace.scene();
    toolbox.press(pointer(0));
    reportTimes("A step of a drag of 1,000 of them",
                timesMs(100,
                        [&](int step) {
                            toolbox.move(pointer(step + 1));
                            toolbox.overlay(pointer(step).pick);
                            mapper.workspace.scene();
                            mapper.workspace.editor.surfacesOf(mapper.workspace.editor.document.shown());
                        }),
                8);
    reportFigure("  the last of them has moved", mapper.world().all<Entity>()[999].position.x - 104, "m");
    toolbox.cancel();
}

void measureDrawing(Mapper& mapper) {
    const Scene& scene = mapper.workspace.scene();
    const Camera camera{{2.5, 7, 2.5}, -135, -20};
    const FrameStats stats = testScreen().draw(scene, camera, {.quality = Quality::Low});
    reportFigure("Props in view", stats.entities, "");
    reportFigure("  draw calls, with those of the hall", stats.drawCalls, "");
}

/// Outside a test, a script that fails would go unnoticed.
void mustRun(Scripted& level, const QString& script) {
    if (const QString failure = level.failure(script); !failure.isEmpty()) {
        qFatal("%s", qPrintable(failure));
    }
}

void measureRefresh() {
    const QTemporaryDir folder;
    Scripted maker;
    mustRun(maker, "cells open 0 0 12 12 -floor 0 -ceiling 4; shape vault 0 0 12 12; light add point 3 2 3\n"
                   "for {set i 0} {$i < 9} {incr i} { entity add prop [expr {1 + $i / 2.0}] 0 1 -model models/urn }");
    const auto writeVersion = [&](int version) {
        mustRun(maker,
                QString("light set [light list] -power %1; object move [entity list] {0 0 0.1}; cells paint 0 0 12 "
                        "12 floor %2\n"
                        "selection set 0 0 12 12; prefab save {%3} -replace 1")
                    .arg(QString::number(50 + version), version % 2 == 0 ? "wood/planks" : "tile/blue",
                         folder.filePath("room.cprefab")));
    };
    writeVersion(0);
    Scripted level(World(300, 160));
    mustRun(level, "world save {" + folder.filePath("level.corbel") +
                       "}\n"
                       "for {set i 0} {$i < 200} {incr i} { instance add room.cprefab [expr "
                       "{$i % 20 * 14}] [expr {$i / 20 * "
                       "14}] -quarters $i }");
    std::vector<double> times;
    for (int version = 1; version <= 9; ++version) {
        writeVersion(version);
        times.push_back(wallMs([&] { mustRun(level, "instance refresh"); }));
    }
    std::ranges::sort(times);
    reportTimes("Refreshing 200 copies of 144 cells and 11 objects, all changed", times, 100);
    reportFigure("  lamps that followed",
                 static_cast<double>(std::ranges::count(level.world().all<Light>(), 59.0, &Light::power)), "");
}

} // namespace

int main(int argc, char** argv) {
    Mapper::prepare();
    const QApplication application(argc, argv);
    measureRefresh();
    Mapper mapper;
    mapper.workspace.editor.document.reset(hallOfProps(mapper), mapper.folder.filePath("level.corbel"));
    mapper.workspace.bake.setQuality(BakeQuality::Draft);
    measurePicks(mapper.workspace.editor);
    measureDrag(mapper);
    measureDrawing(mapper);
}
