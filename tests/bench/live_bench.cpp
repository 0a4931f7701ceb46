// How soon the light follows the hand, on two imported maps, a chapel and the dungeon. Each time runs until all that is
// in view is ready to draw. An argument picks one level by its name.
#include "bake/bake_thread.h"
#include "core/terminal.h"
#include "geometry/visibility.h"
#include "operations/files/ready_worlds.h"
#include "scene/scene.h"
#include "support/bench.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace corbel;
using namespace std::chrono_literals;

namespace {

constexpr int edits = 20;

/// Milliseconds that the last release took. 0 where that was not measured.
struct Released {
    double shadows = 0;
    double settled = 0;
    double edit = 0;
    double draft = 0;
};

/// A level in an editor without a window.
class LiveLevel {
public:
    LiveLevel(const World& level, const QString& folder)
        : world_(level), folder_(folder), scene_(level, Models(folder)) {}

    void measureDraft(const Released& released) {
        LevelMesh meshes;
        const Masonry masonry(world_);
        meshes.update(masonry);
        const auto lightAll = [&](int /*run*/) {
            DraftLightmap draft(1);
            draft.update(masonry, &meshes);
            draft.prepareAll();
        };
        reportTimes("  the whole draft lightmap, on one thread", timesMs(15, lightAll), released.draft > 0 ? 25 : 0,
                    released.draft);
        reportTimes("  a one-cell edit under the draft", timeCellEdits(), 2, released.edit);
    }

    void measureBaked(const Released& released) {
        isBaked_ = true;
        submit(true);
        reportFigure("  a final bake", cpuMs([&] { settle(); }) / 1000, "CPU s");
        std::vector<double> shadows;
        std::vector<double> settled;
        for (int run = 0; run < edits; ++run) {
            Light light = lookAtLamp(run);
            light.position += run % 2 == 0 ? Vec3(0.5, -0.125, 0.25) : Vec3(-0.25, -0.125, -0.5);
            world_.put(light);
            shadows.push_back(wallMs([&] { showFirstShadows(); }));
            settled.push_back(shadows.back() + wallMs([&] { settle(); }));
        }
        reportTimes("  a moved lamp: the first right shadows in view", shadows, 16, released.shadows);
        reportTimes("  its bounces have settled", settled, 250, released.settled);
        reportTimes("  a one-cell edit under baked light", timeCellEdits(), 2, released.edit);

        if (!scene_.light().skyNear(world_.bounds()) || world_.settings().sunStrength == 0) {
            return;
        }
        std::vector<double> sun;
        for (int run = 0; run < edits; ++run) {
            lookAtLamp(run);
            world_.editSettings().sunYaw += 2;
            sun.push_back(wallMs([&] { showFirstShadows(); }));
        }
        reportTimes("  a dragged sun: the first right shadows in view", sun, 100);
    }

private:
    Light lookAtLamp(int run) {
        Light light = world_.all<Light>()[run * world_.all<Light>().size() / edits];
        Camera camera{light.position - heading(run * 50) * 2.0, run * 50.0};
        if (!scene_.light().inSight(camera.eye, light.position)) {
            camera.eye = light.position;
        }
        view_ = Visibility(scene_.masonry().world(), scene_.meshes(), camera, 16.0 / 9).clusters();
        scene_.readyToDraw(view_);
        thread_.focusOn(view_);
        return light;
    }

    void submit(bool isNew = false) {
        thread_.submit({{world_, BakeSettings::of(world_.settings(), BakeQuality::Final), folder_}, isNew});
    }

    void show() {
        scene_.show(world_, isBaked_ ? thread_.status().lightmap : nullptr);
        scene_.readyToDraw(view_);
    }

    void settle() {
        thread_.waitFor(600s);
        show();
    }

    void showFirstShadows() {
        submit();
        while (!thread_.status().showsEdits) {
            std::this_thread::sleep_for(200us);
        }
        show();
    }

    std::vector<double> timeCellEdits() {
        std::vector<double> times;
        for (int run = 0; run < edits; ++run) {
            world_.changeCells(CellRect::of(world_.cellAt(lookAtLamp(run).position)),
                               [](Cell& cell) { cell.halves[0].floor.base += 125; });
            times.push_back(wallMs([&] { show(); }));
        }
        if (isBaked_) {
            submit();
            settle();
        }
        return times;
    }

    World world_;
    QString folder_;
    Scene scene_;
    std::vector<CellPos> view_;
    bool isBaked_ = false;
    BakeThread thread_{[] {}};
};

World chapel() {
    Scripted level(openGround(64, 64));
    level.tcl(contentOf(CORBEL_SOURCE "/tests/bench/chapel.tcl"));
    return level.world();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString data = CORBEL_SOURCE "/../shared/data/";
    const auto measure = [&](const QString& name, const auto& make, const Released& released) {
        const std::optional<World> world = argc < 2 || name == argv[1] ? make() : std::optional<World>();
        if (world) {
            print(name + '\n');
            LiveLevel level(*world, folder.path());
            level.measureDraft(released);
            level.measureBaked(released);
        }
    };
    measure("ac_arabian", [&] { return importedLevel(data + "cgz/ac_arabian.cgz", folder.path()); }, {60, 1000, 4, 62});
    measure("lq_e0m3", [&] { return importedLevel(data + "maps/lq_e0m3.map", folder.path()); }, {});
    measure("chapel", chapel, {});
    measure("dungeon", [] { return dungeon(256, 200); }, {30, 700});
}
