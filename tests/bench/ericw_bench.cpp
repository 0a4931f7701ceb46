// The same Quake map lit by Corbel and by ericw-tools' `light -extra4 -bounce`, at the same size of texel. That program
// runs in the Debian root that CORBEL_ERICW_ROOT names, which tests/bench/run makes.
#include "bake/baker.h"
#include "core/terminal.h"
#include "support/bench.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <unistd.h>

using namespace corbel;

namespace {

constexpr double unitsAMetre = 32;

double cpuSecondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Returns its CPU seconds.
double runIn(const QString& root, const QStringList& command) {
    const double before = cpuSecondsOfChildren();
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(geteuid() == 0 ? "env" : "sudo", QStringList{"chroot", root} + command);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(command[0]), process.readAllStandardError().constData());
    }
    return cpuSecondsOfChildren() - before;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString root = qEnvironmentVariable("CORBEL_ERICW_ROOT");
    const QFileInfo map(qEnvironmentVariable("CORBEL_MAP", CORBEL_SOURCE "/../shared/data/maps/lq_e0m3.map"));
    const QTemporaryDir folder(root + "/tmp/corbel-XXXXXX");
    const std::optional<World> world = importedLevel(map.filePath(), folder.path());
    if (!world) {
        return 0;
    }
    for (const QFileInfo& file : map.dir().entryInfoList({map.fileName(), "*.wad"})) {
        QFile::copy(file.filePath(), folder.filePath(file.fileName()));
    }
    const QString inside = folder.filePath(map.completeBaseName()).mid(root.size());
    runIn(root, {"ewtools-qbsp", "-nopercent", inside + ".map"});

    BakeSettings settings = BakeSettings::of(world->settings(), BakeQuality::Final);
    for (const double density : {settings.density, 2.0}) { // As it is imported, and as Quake has it.
        settings.density = density;
        const double own = cpuMs([&] { bakeWorld({*world, settings, folder.path()}).value(); }) / 1000;
        const QString units = QString::number(unitsAMetre / density);
        const double other = runIn(root, {"ewtools-light", "-nopercent", "-extra4", "-bounce", "-world_units_per_luxel",
                                          units, "-novanilla", inside + ".bsp"});
        reportFigure(QString("%1 at %2 units a texel: ericw-tools").arg(map.fileName(), units), other, "CPU s");
        reportFigure("  Corbel at final quality", own, "CPU s");
        reportFigure("  Corbel's time over that", own / other, "x", 0.333);
    }
}
