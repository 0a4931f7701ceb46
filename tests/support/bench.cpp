#include "support/bench.h"

#include "core/terminal.h"
#include "formats/world_file.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QElapsedTimer>
#include <QProcess>

#include <QFileInfo>
#include <ctime>

namespace corbel {

World dungeon(int side, int lights) {
    Scripted scripted(World(side, side));
    const Result<Value> built = scripted.scripts.runFile(CORBEL_SOURCE "/tests/bench/dungeon.tcl", Trust::User);
    scripted.tcl(built ? QString("dungeon %1").arg(lights) : "error {" + built.error().message + '}');
    return scripted.world();
}

Vec3 roomCentre(const World& dungeon, int room) {
    const int across = dungeon.bounds().width / 32;
    const int row = room / across;
    return atHeight((Vec2(room % across, row) * 32.0 + 16.0) * dungeon.cellSize(), 1.6);
}

std::optional<World> importedLevel(const QString& map, const QString& folder) {
    const QString path = folder + "/level.corbel";
    QStringList arguments{"import", map, "-o", path, "--force"};
    if (map.endsWith(".map")) {
        arguments << "--assets" << QFileInfo(map).path();
    }
    if (runProgram("corbel", arguments).status != 0) {
        print("This is left out, since it cannot be imported: " + map + '\n');
        return std::nullopt;
    }
    return loadWorld(path).value();
}

World benchLevel(int lights) {
    const QString path = qEnvironmentVariable("CORBEL_LEVEL");
    return path.isEmpty() ? dungeon(256, lights) : loadWorld(path).value();
}

Vec3 viewpoint(const World& level, int number) {
    std::vector<Entity> starts = level.all<Entity>();
    std::erase_if(starts, std::not_fn(&Entity::isPlayerStart));
    if (starts.size() < 2) {
        return roomCentre(level, number % 64);
    }
    return starts[number / 7 % starts.size()].position + Vec3(0, 1.6, 0);
}

QString runBlender(const QString& script, const QString& argument) {
    QProcess blender;
    blender.setProcessChannelMode(QProcess::MergedChannels);
    // Blender finds its Python by PATH, and needs the system's.
    blender.start("env", {"PATH=/usr/bin:/bin", "blender", "-b", "--factory-startup", "-noaudio", "-P",
                          CORBEL_SOURCE "/tests/bench/" + script, "--", argument});
    blender.waitForFinished(-1);
    return blender.readAll();
}

double cpuMs(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

double wallMs(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

std::vector<double> timesMs(int runs, const std::function<void(int)>& work) {
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run) {
        times[run] = wallMs([&] { work(run); });
    }
    std::ranges::sort(times);
    return times;
}

void reportFigure(const QString& what, double figure, const char* unit, double target, double released) {
    QString verdict;
    if (target != 0) {
        verdict = QString("target %1, %2").arg(target).arg(figure <= target ? "met" : "MISSED");
    }
    if (released != 0) {
        verdict += QString("; released %1").arg(released);
    }
    print(QString("%1 %2 %3 %4\n").arg(what, -66).arg(figure, 9, 'f', 3).arg(unit, -6).arg(verdict));
}

void reportTimes(const QString& what, std::vector<double> times, double target, double released) {
    std::ranges::sort(times);
    reportFigure(QString("%1 (95%: %2)").arg(what).arg(times[times.size() * 95 / 100], 0, 'g', 3),
                 times[times.size() / 2], "ms", target, released);
}

} // namespace corbel
