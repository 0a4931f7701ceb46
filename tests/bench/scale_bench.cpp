// How costs grow with the level, and the largest level in the real window.

#include "core/terminal.h"
#include "formats/world_file.h"
#include "render/offscreen.h"
#include "support/bench.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QApplication>
#include <QProcess>

#include <malloc.h>
#include <sys/resource.h>

using namespace corbel;

namespace {

double heapMb() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

/// Milliseconds, but for the memory. An edit includes its record in the journal.
std::array<double, 6> costsOf(const World& source) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.corbel");
    const auto median = [](int runs, const std::function<void(int)>& work) { return timesMs(runs, work)[runs / 2]; };
    const double saving = median(9, [&](int) { writeWorld(source); });
    writeFile(path, writeWorld(source));
    const double opening = median(9, [&](int) { loadWorld(path); });
    const double meshing = median(9, [&](int) { LevelMesh().update(Masonry(source)); });

    const double before = heapMb();
    Scripted scripted(loadWorld(path).value());
    Scene scene(scripted.world());
    const double memory = heapMb() - before;
    const Recovery recovery(scripted.editor, folder.path());
    const auto inRoom = [&](int number) {
        return roomCentre(source, number / 8 * (source.bounds().width / 32) + number % 8);
    };
    const double editing = median(256, [&](int run) {
        const CellPos pos = source.cellAt(inRoom(run % 64)) + CellPos{run / 64 - 2, 2};
        scripted.editor.run({"cells raise", {{"area", CellRect::of(pos)}, {"surface", "floor"}, {"by", 0.25}}});
        scene.show(scripted.world());
    });
    const auto screen = Offscreen::create({1280, 720}).value();
    const auto draw = [&](int run) { screen->draw(scene, {inRoom(run * 7 % 64), run * 67.0}); };
    median(64, draw);
    return {opening, saving, meshing, memory, editing, median(64, draw)};
}

void measureGrowth() {
    const World small = dungeon(256, 30);
    const World large = dungeon(800, 293);
    const double content = static_cast<double>(large.openCells()) / small.openCells();
    reportFigure("Open cells at 800 x 800, over 256 x 256", content, "x");
    const std::array<double, 6> base = costsOf(small);
    const std::array<double, 6> grown = costsOf(large);
    const QStringList names{"Opening", "Saving", "Meshing", "Memory", "One edit", "One frame"};
    for (int index = 0; index < 6; ++index) {
        reportFigure(
            QString("  %1: from %2 to %3").arg(names[index]).arg(base[index], 0, 'g', 3).arg(grown[index], 0, 'g', 3),
            grown[index] / base[index], "x", index < 4 ? std::round(content * 11) / 10 : 1.5);
    }
}

/// The longest time that the window is not listening, until `done`.
double longestStall(const std::function<bool()>& done) {
    double longest = 0;
    while (!done()) {
        longest = std::max(longest, wallMs([] { QCoreApplication::processEvents(); }));
        QThread::msleep(2);
    }
    return longest;
}

void measureLargest(const QString& path) {
    Mapper mapper;
    Editor& editor = mapper.workspace.editor;
    reportFigure("Opening it in the editor, to the first frame", wallMs([&] {
                     mapper.window.runner().invoke("world open", {{"path", path}});
                     mapper.window.viewport().repaint();
                 }),
                 "ms", 3000);
    const auto edit = [&](int run) {
        const CellPos pos = mapper.world().cellAt(editor.camera.eye) + CellPos{run % 5 - 2, -3};
        editor.run({"cells raise", {{"area", CellRect::of(pos)}, {"surface", "floor"}, {"by", 0.05}}});
        mapper.workspace.scene();
    };
    const QDeadlineTimer settled(8000);
    reportFigure("  the longest stall in the next 8 s", longestStall([&] { return settled.hasExpired(); }), "ms");
    reportTimes("  an edit", timesMs(40, edit));
    reportFigure("  Ctrl+S until the window listens again",
                 wallMs([&] { mapper.window.runner().invoke("world save"); }), "ms", 100);
    reportFigure("  the longest stall while it saves", longestStall([&] { return !editor.jobs.busy(); }), "ms", 100);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    reportFigure("  most memory in use", static_cast<double>(usage.ru_maxrss) / 1000, "MB", 1500);
    print("  " + mapper.tcl("bake status") + '\n');
}

} // namespace

int main(int argc, char** argv) {
    Mapper::prepare();
    const QApplication application(argc, argv);
    if (argc > 1) { // A fresh process, for its memory.
        measureLargest(argv[1]);
        return 0;
    }
    measureGrowth();
    const QTemporaryDir folder;
    World largest = dungeon(1568, 5000).regridded(2048, 2048, {});
    reportFigure("Open cells at 2048 x 2048, with 5,000 lights", largest.openCells() / 1e6, "M");
    const Result<> saved = saveWorld(std::exchange(largest, World()), folder.filePath("a.corbel"));
    return !saved ? 1 : QProcess::execute(QCoreApplication::applicationFilePath(), {folder.filePath("a.corbel")});
}
