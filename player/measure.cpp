#include "measure.h"

#include "formats/output_file.h"
#include "render/offscreen.h"
#include "render/shader_cache.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <ctime>

namespace corbel {

Result<> takeScreenshot(const Scene& scene, const Camera& camera, const PlayerOptions& options) {
    return screenshotOf(scene, camera, options.size, options.draw).and_then([&](const QByteArray& png) {
        return writeOutput({*options.screenshot, "screenshot", options.replaces}, png);
    });
}

Result<> runBenchmark(const Scene& scene, Camera camera, const PlayerOptions& options) {
    const auto offscreen = Offscreen::create(options.size);
    CORBEL_TRY(offscreen);
    (*offscreen)->warm(scene, options.draw);
    for (int quarter = 0; quarter < 4; ++quarter) { // Uploads and first uses of a shader are not part of a frame.
        (*offscreen)->draw(scene, camera, options.draw);
        camera.turn(90, 0);
    }
    const double frames = options.benchmarkFrames;
    double drawCalls = 0;
    double triangles = 0;
    QElapsedTimer wall;
    wall.start();
    const std::clock_t cpu = std::clock();
    for (int frame = 0; frame < options.benchmarkFrames; ++frame) {
        const FrameStats stats = (*offscreen)->draw(scene, camera, options.draw);
        drawCalls += stats.drawCalls;
        triangles += stats.triangles;
        camera.turn(360 / frames, 0);
    }
    printJson({{"cpu_ms", static_cast<double>(std::clock() - cpu) * 1000 / CLOCKS_PER_SEC / frames},
               {"wall_ms", static_cast<double>(wall.nsecsElapsed()) / 1e6 / frames},
               {"draw_calls", drawCalls / frames},
               {"triangles", triangles / frames},
               {"shaders_compiled", (*offscreen)->renderer().shaders().compiled},
               {"shaders_from_disk", (*offscreen)->renderer().shaders().fromDisk}});
    return {};
}

} // namespace corbel
