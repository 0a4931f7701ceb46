// The first opening of the showcase, from the start of the editor until its lit picture is on the screen.

#include "assets/resources.h"
#include "support/bench.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QImage>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>

using namespace corbel;

namespace {

/// Watches a strip of the 3D view from outside, for ten seconds. Gives the time after which it no longer changed.
double secondsUntilShown(const QString& profile) {
    constexpr int watchedMs = 10000;
    constexpr int pauseMs = 25;
    const QRect strip(600, 300, 400, 8); // With no window manager, the window is in the screen's corner.

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) { // The driver's cache too.
        environment.insert(name, profile);
    }
    QProcess editor;
    editor.setProcessEnvironment(environment);
    QElapsedTimer clock;
    clock.start();
    editor.start(QCoreApplication::applicationDirPath() + "/../bin/corbel", {resourcePath("samples/hill-town.corbel")});

    QImage last;
    qint64 changedAt = 0;
    while (clock.elapsed() < watchedMs) {
        QThread::msleep(pauseMs);
        const QImage now = QGuiApplication::primaryScreen()
                               ->grabWindow(0, strip.x(), strip.y(), strip.width(), strip.height())
                               .toImage();
        if (now != last) {
            last = now;
            changedAt = clock.elapsed();
        }
    }
    editor.kill();
    editor.waitForFinished();
    return static_cast<double>(changedAt) / 1000;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    constexpr int runs = 5;
    std::vector<double> first;
    std::vector<double> second;
    for (int run = 0; run < runs; ++run) {
        const QTemporaryDir profile;
        first.push_back(secondsUntilShown(profile.path()));
        second.push_back(secondsUntilShown(profile.path()));
    }
    std::ranges::sort(first);
    std::ranges::sort(second);
    reportFigure("From launch to the lit showcase, with a clean profile", first[runs / 2], "s", 5);
    reportFigure("  the slowest of five", first.back(), "s", 5);
    reportFigure("  with the shaders cached", second[runs / 2], "s");
    return 0;
}
