// The baker on the 256 x 256 dungeon with 200 lights, and how its cost grows.
#include "bake/bake_thread.h"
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

void measureCancel(const World& world) {
    BakeThread thread([] {});
    const auto finish = [&] { return thread.waitFor(600s); };
    thread.submit({{world}, true});
    finish();
    std::vector<double> cancels;
    for (int run = 0; run < 20; ++run) {
        thread.submit({.input = {world}, .redoAll = run % 4 == 0});
        std::this_thread::sleep_for(run * 23ms);
        cancels.push_back(wallMs([&] {
            thread.pause();
            finish();
        }));
    }
    reportTimes("Cancel", cancels, 200);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    measureWholeBake(128, 50, 0);
    measureWholeBake(256, 200, 40);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    reportFigure("  most memory in use", static_cast<double>(usage.ru_maxrss) / 1000, "MB", 1000);
    measureCancel(benchLevel(200));
}
