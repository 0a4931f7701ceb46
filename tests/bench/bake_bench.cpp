// The baker on the 256 x 256 dungeon with 200 lights, and how its cost grows.
#include "bake/bake_thread.h"
#include "geometry/visibility.h"
#include "support/baked.h"
#include "support/bench.h"

#include <QCoreApplication>

#include <sys/resource.h>

using namespace corbel;
using namespace std::chrono_literals;

namespace {

void measureWholeBake(int side, int lights, double target) {
    const World world = dungeon(side, lights);
    std::optional<Scene> scene;
    const double cost = cpuMs([&] { scene = bakedScene(world); });
    reportFigure(QString("Final bake, %1 x %1, %2 lights").arg(side).arg(lights), cost / 1000, "CPU s", target);
    reportFigure("  for a million texels", cost * 1000 / static_cast<double>(texelsOf(*scene).size()), "CPU s");
}

void measureLiveBake(World world) {
    BakeThread thread([] {});
    const auto finish = [&] { return thread.waitFor(600s); };
    thread.submit({{world}, true});
    finish();
    Scene scene(world, {}, thread.status().lightmap);
    std::vector<double> shadows;
    std::vector<double> settled;
    std::vector<double> drawn;
    for (int run = 0; run < 20; ++run) {
        Light light = world.all<Light>()[run * world.all<Light>().size() / 20];
        const Visibility view(world, scene.meshes(), {light.position - heading(run * 50) * 2.0, run * 50.0}, 16.0 / 9);
        thread.focusOn(view.clusters());
        light.position += Vec3(1, -0.25, 0.5);
        world.put(light);
        const int index = world.clusterIndex(clusterOf(world.cellAt(light.position)));
        const auto before = thread.status().lightmap->clusters[index];
        shadows.push_back(wallMs([&] {
            for (thread.submit({{world}});
                 thread.status().lightmap->clusters[index] == before && !thread.waitFor(0ms);) {
                std::this_thread::sleep_for(200us);
            }
            scene.show(world, thread.status().lightmap);
        }));
        settled.push_back(shadows.back() + wallMs(finish));
        world.changeCells(CellRect::of(world.cellAt(light.position)),
                          [](Cell& cell) { cell.halves[0].floor.base += 250; });
        drawn.push_back(wallMs([&] { scene.show(world, thread.status().lightmap); }));
        thread.submit({{world}});
        finish();
    }
    std::vector<double> cancels;
    for (int run = 0; run < 20; ++run) {
        thread.submit({.input = {world}, .redoAll = run % 4 == 0});
        std::this_thread::sleep_for(run * 23ms);
        cancels.push_back(wallMs([&] {
            thread.pause();
            finish();
        }));
    }
    for (std::vector<double>* times : {&shadows, &settled, &drawn, &cancels}) {
        std::ranges::sort(*times);
    }
    reportTimes("A moved light: its new shadows are ready to draw", shadows, 50);
    reportTimes("A moved light: bounced light has settled", settled, 2000);
    reportTimes("A one-cell edit under baked light, ready to draw", drawn);
    reportTimes("Cancel", cancels, 200);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (qEnvironmentVariableIsSet("CORBEL_LEVEL")) {
        measureLiveBake(benchLevel(0));
        return 0;
    }
    measureWholeBake(128, 50, 0);
    measureWholeBake(256, 200, 40);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    reportFigure("  most memory in use", static_cast<double>(usage.ru_maxrss) / 1000, "MB", 1000);
    measureLiveBake(benchLevel(200));
}
