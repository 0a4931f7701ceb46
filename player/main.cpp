// corbel-player: plays a world.
#include "assets/resources.h"
#include "commands/watchdog.h"
#include "core/text.h"
#include "measure.h"
#include "play_window.h"
#include "render/gl_start.h"

#include <QGuiApplication>

#include <future>

namespace corbel {

namespace {

Result<> checkScript(Playthrough& playthrough) {
    if (const std::optional<Error>& fault = playthrough.session().fault()) {
        return fail(*fault);
    }
    return {};
}

Result<> begin(Playthrough& playthrough) {
    const PlayerOptions& options = playthrough.options();
    const Result<Replay> replay = options.replay ? loadReplay(*options.replay) : Replay();
    CORBEL_TRY(replay);
    if (options.resume) {
        CORBEL_TRY(playthrough.resume(*options.resume, options.moment));
    } else {
        const std::optional<Camera> camera = options.camera || replay->empty() ? options.camera : replay->front().from;
        CORBEL_TRY(playthrough.start(camera, hasEdits(*replay)));
    }
    playthrough.session().watch(*replay);
    if (options.replay && !options.watches) {
        playthrough.session().skipToEnd();
        CORBEL_TRY(checkScript(playthrough));
        printJson(playthrough.outcome());
    }
    return playthrough.writeFiles(); // A file that cannot be written should not cost a whole game.
}

Result<int> run(const PlayerOptions& options, int& argc, char** argv) {
    const bool measures = options.screenshot || options.benchmarkFrames > 0;
    const bool draws = measures || !options.replay || options.watches;
    const Watchdog watchdog(gameMemoryLimit);
    Playthrough playthrough(options);
    const bool fixedCamera = measures && options.camera && !options.replay;
    {
        const QCoreApplication withoutDisplay(argc, argv);
        installTranslation();
        if (const Result<> begun = begin(playthrough); !begun) {
            CORBEL_TRY(fixedCamera ? playthrough.look() : begun);
        }
    }
    if (!draws) {
        return Done;
    }
    prepareGraphics();
    const QGuiApplication application(argc, argv);
    installTranslation();
    std::future<void> loading =
        std::async(std::launch::async, [&] { playthrough.scene(); }); // While the driver starts.
    CORBEL_TRY(checkGraphics());
    loading.get();
    if (measures) {
        Scene& scene = playthrough.scene();
        if (std::optional<Stage> stage = scene.stage()) {
            stage->held.reset(); // It is part of the HUD.
            scene.setStage(stage);
        }
        const Camera camera = fixedCamera ? *options.camera : playthrough.session().game().view();
        if (options.screenshot) {
            CORBEL_TRY(takeScreenshot(scene, camera, options));
        }
        if (options.benchmarkFrames > 0) {
            CORBEL_TRY(runBenchmark(scene, camera, options));
        }
        return Done;
    }
    PlayWindow window(playthrough);
    window.resize(options.size);
    window.setVisibility(options.fullscreen ? QWindow::FullScreen : QWindow::Windowed);
    const int status = QGuiApplication::exec();
    CORBEL_TRY(playthrough.writeFiles());
    CORBEL_TRY(checkScript(playthrough));
    return status;
}

} // namespace

} // namespace corbel

int main(int argc, char** argv) {
    using namespace corbel;
    QCoreApplication::setOrganizationName("corbel");
    QCoreApplication::setApplicationName("corbel-player");
    // Help, mistakes and replays need no display, so the graphical application is made only later.
    const auto options = [&] {
        const QCoreApplication application(argc, argv);
        installTranslation();
        return parsePlayerOptions(QCoreApplication::arguments());
    }();
    if (!options) {
        return options.error();
    }
    const Result<int> status = run(*options, argc, argv);
    return status ? *status : report(status.error());
}
