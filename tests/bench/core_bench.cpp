// Drawing, visibility and meshing, on the 256 x 256 dungeon.
#include "geometry/visibility.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "support/bench.h"

#include <QGuiApplication>

using namespace corbel;

namespace {

Camera view(const World& world, int index) {
    return {viewpoint(world, index * 7), index * 67.0};
}

void measureFrames(const Scene& scene) {
    constexpr int views = 120;
    const auto bare = Offscreen::create({1280, 720}, CORBEL_SOURCE "/tests/bench/bare").value();
    const auto real = Offscreen::create({1280, 720}).value();
    std::array<double, 2> totals{};
    for (int index = -views; index < views; ++index) { // The first round only warms up. The two take turns.
        for (const int which : {0, 1}) {
            const double cost =
                cpuMs([&] { (which == 0 ? bare : real)->draw(scene, view(scene.world(), (index + views) % views)); });
            totals[which] += index < 0 ? 0 : cost / views;
        }
    }
    reportFigure("720p frame, bare texture x lightmap", totals[0], "CPU ms");
    reportFigure("720p frame, Corbel", totals[1], "CPU ms");
    reportFigure("  ratio", totals[1] / totals[0], "x", 1.3);
}

} // namespace

int main(int argc, char** argv) {
    prepareGraphics();
    const QGuiApplication application(argc, argv);
    const World world = benchLevel(30);
    const Scene scene(world);
    reportTimes(
        "Visibility",
        timesMs(500, [&](int run) { const Visibility seen(world, scene.meshes(), view(world, run), 16.0 / 9); }), 0.5);
    reportTimes("Meshing the whole map", timesMs(40, [&](int) { LevelMesh().update(Masonry(world)); }), 20);
    measureFrames(scene);
}
