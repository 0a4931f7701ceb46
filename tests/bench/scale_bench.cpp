// How costs grow with the level, and the largest level in the real window.

#include "bake/baker.h"
#include "core/terminal.h"
#include "formats/world_file.h"
#include "render/offscreen.h"
#include "support/bench.h"
#include "support/mapper.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QApplication>
#include <QProcess>

#include <QFile>
#include <malloc.h>

using namespace corbel;

namespace {

double heapMb() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

/// getrusage() would count the memory of the process that started this one.
double peakMb() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1000;
}

/// Milliseconds, but for the memory. An edit includes its record in the journal.
std::array<double, 7> costsOf(const World& source) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.corbel");
    const auto median = [](int runs, const std::function<void(int)>& work) { return timesMs(runs, work)[runs / 2]; };
    const double baking = cpuMs([&] { bakeWorld({source, {.density = 2, .samples = 16}}).value(); });
    const std::vector<CellPos> everywhere = Region(source.clusters()).cells();
    const double saving = median(5, [&](int) { writeWorld(source); });
    writeFile(path, writeWorld(source));
    const double opening = median(5, [&](int) { loadWorld(path); });
    const double meshing = median(5, [&](int) {
        LevelMesh meshes;
        meshes.update(Masonry(source));
        meshes.prepare(everywhere);
    });

    const double before = heapMb();
    Scripted scripted(loadWorld(path).value());
    Scene scene(scripted.world());
    scene.readyToDraw(everywhere);
    const double memory = heapMb() - before;
    const Recovery recovery(scripted.editor, folder.path());
    const auto inRoom = [&](int number) {
        return roomCentre(source, number / 8 * (source.bounds().width / 32) + number % 8);
    };
    const double editing = median(256, [&](int run) {
        const CellPos pos = source.cellAt(inRoom(run % 64)) + CellPos{run / 64 - 2, 2};
        scripted.editor.run({"cells raise", {{"area", CellRect::of(pos)}, {"surface", "floor"}, {"by", 0.25}}});
        scene.show(scripted.world());
        scene.readyToDraw(Region(clustersOf(CellRect::of(pos).grown(32).intersected(source.bounds()))).cells());
    });
    const auto screen = Offscreen::create({1280, 720}).value();
    const auto draw = [&](int run) { screen->draw(scene, {inRoom(run * 7 % 64), run * 67.0}); };
    median(64, draw);
    return {opening, saving, meshing, baking, memory, editing, median(64, draw)};
}

/// `addition` is a script that gets X and Z, and is run for twelve spots of each room.
World furnished(const World& level, const QString& addition) {
    const int rooms = level.bounds().width / 32 * (level.bounds().depth / 32);
    QString script = "proc add {x z} {" + addition + "}\n";
    for (int spot = 0; spot < 12 * rooms; ++spot) {
        const Vec3 place = roomCentre(level, spot / 12) + heading(30.0 * spot) * 3.0;
        script += QString("add %1 %2\n").arg(place.x).arg(place.z);
    }
    Scripted scripted(level);
    scripted.tcl(script);
    return scripted.world();
}

/// Where the level itself grows, one edit and one frame should cost no more than they did.
void measureGrowth(const QString& title, const World& small, const World& large) {
    print(title + '\n');
    const std::array<double, 7> base = costsOf(small);
    const std::array<double, 7> grown = costsOf(large);
    const double limitForOne = small.bounds() == large.bounds() ? 11 : 1.5;
    const QStringList names{"Opening", "Saving", "Meshing", "A coarse bake", "Memory", "One edit", "One frame"};
    for (int index = 0; index < names.size(); ++index) {
        reportFigure(
            QString("  %1: from %2 to %3").arg(names[index]).arg(base[index], 0, 'g', 4).arg(grown[index], 0, 'g', 4),
            grown[index] / base[index], "x", index < 5 ? 11 : limitForOne);
    }
}

void measureGrowth() {
    const World small = dungeon(256, 30);
    const World large = dungeon(800, 293);
    measureGrowth("Ten times the cells and lights", small, large);
    const QString solid = "solid make box $x 0 $z -size {0.4 1.5 0.4} -yaw 20";
    measureGrowth("The same, with 768 and 7,500 solids", furnished(small, solid), furnished(large, solid));
    const QString prop = "entity add prop $x 0 $z -model models/crate -static 1";
    measureGrowth("The same, with 768 and 7,500 props", furnished(small, prop), furnished(large, prop));
    measureGrowth("200 and 2,000 lights in the same cells", dungeon(256, 200), dungeon(256, 2000));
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
    mapper.tcl("bake wait"); // The window has come to rest on its first level.
    QTest::qWait(500);
    QElapsedTimer sinceListening;
    qint64 longestWhileOpening = 0;
    const auto listen = [&] { longestWhileOpening = std::max(longestWhileOpening, sinceListening.restart()); };
    QObject::connect(&editor.jobs, &FileJobs::waiting, &mapper.window, listen);
    sinceListening.start();
    reportFigure("Opening it in the editor, to the first frame", wallMs([&] {
                     mapper.window.runner().invoke("world open", {{"path", path}});
                     mapper.window.viewport().repaint();
                 }),
                 "ms", 1000, 2900);
    listen();
    reportFigure("  the longest stall in that", static_cast<double>(longestWhileOpening), "ms", 50, 2900);
    const auto edit = [&](int run) {
        const CellPos pos = mapper.world().cellAt(editor.camera.eye) + CellPos{run % 5 - 2, -3};
        editor.run({"cells raise", {{"area", CellRect::of(pos)}, {"surface", "floor"}, {"by", 0.05}}});
        mapper.workspace.scene();
    };
    const QDeadlineTimer settled(8000);
    reportFigure("  the longest stall in the next 8 s", longestStall([&] { return settled.hasExpired(); }), "ms", 50,
                 149);
    reportTimes("  an edit", timesMs(40, edit));
    reportFigure("  Ctrl+S until the window listens again",
                 wallMs([&] { mapper.window.runner().invoke("world save"); }), "ms", 50, 3);
    reportFigure("  the longest stall while it saves", longestStall([&] { return !editor.jobs.busy(); }), "ms", 50,
                 135);
    reportFigure("  most memory in use", peakMb(), "MB", 400, 690);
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
