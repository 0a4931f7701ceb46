// corbel-player: walks through a world.
#include "assets/materials.h"
#include "assets/resources.h"
#include "core/text.h"
#include "formats/lightmap_file.h"
#include "formats/world_file.h"
#include "game/replay.h"
#include "measure.h"
#include "play_window.h"
#include "render/gl_start.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <set>

namespace corbel {
namespace {

Result<> simulate(const QString& path, Walker& walker) {
    const Result<Replay> replay = loadReplay(path);
    CORBEL_TRY(replay);
    const double time = play(*replay, walker);
    const Vec3 feet = walker.feet();
    printJson({{"position", QJsonArray{feet.x, feet.y, feet.z}}, {"time", time}, {"yaw", walker.camera().yaw}});
    return {};
}

Result<int> run(const PlayerOptions& options, int& argc, char** argv) {
    auto console = std::make_unique<QCoreApplication>(argc, argv); // The built-in models are found from its folder.
    installTranslation();
    const Result<World> world = loadWorld(options.world);
    CORBEL_TRY(world);
    const Models models(options.assets);
    const Props props(*world, models);
    Result<Walker> walker =
        options.camera ? Walker::spawn(*world, *options.camera, props) : Walker::spawn(*world, props);
    const bool measures = options.screenshot || options.benchmarkFrames > 0;
    const bool fixedCamera = measures && options.camera && !options.replay;
    if (!walker && !fixedCamera) {
        return fail(Text::tr("“%1” cannot be played. %2").arg(options.world, walker.error().message));
    }
    if (options.replay) {
        CORBEL_TRY(simulate(*options.replay, *walker));
        if (!measures) {
            return Done;
        }
    }

    console.reset();
    prepareGraphics();
    const QGuiApplication application(argc, argv);
    installTranslation();
    CORBEL_TRY(checkGraphics());
    for (const QString& name : world->usedMaterials()) {
        if (!materialExists(*world, name, options.assets)) {
            report({Text::tr("The material “%1” is missing, so a placeholder is shown.").arg(name)});
        }
    }
    const StoredLight light = loadLightmap(*world, options.world, options.assets);
    if (!light.warning.isEmpty()) {
        report({light.warning});
    }
    Scene scene(*world, options.assets, light.lightmap);
    scene.models = models;
    std::set<QString> named{{}};
    for (const Entity& entity : world->all<Entity>()) {
        if (named.insert(entity.model).second && !models.find(entity.model)) {
            report(models.load(entity.model).error());
        }
    }
    if (measures) {
        const Camera camera = fixedCamera ? *options.camera : walker->camera();
        CORBEL_TRY(options.screenshot ? takeScreenshot(scene, camera, options) : Result<>());
        CORBEL_TRY(options.benchmarkFrames > 0 ? runBenchmark(scene, camera, options) : Result<>());
        return Done;
    }
    PlayWindow window(scene, *walker, options.draw);
    const QString& title = world->settings().title;
    window.setTitle(
        Text::tr("%1 – Corbel Player").arg(title.isEmpty() ? QFileInfo(options.world).completeBaseName() : title));
    window.resize(options.size);
    window.setVisibility(options.fullscreen ? QWindow::FullScreen : QWindow::Windowed);
    return QGuiApplication::exec();
}

} // namespace
} // namespace corbel

int main(int argc, char** argv) {
    using namespace corbel;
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
