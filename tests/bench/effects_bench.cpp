// Frames with maps and dynamic lights beside the bare baseline, the shader cache, and dragging a control point.

#include "assets/resources.h"
#include "formats/world_file.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "support/baked.h"
#include "support/bench.h"
#include "support/programs.h"
#include "support/scripted.h"
#include "tools/toolbox.h"

#include <QGuiApplication>
#include <QTemporaryDir>

using namespace corbel;

namespace {

void measureFrames() {
    constexpr int views = 48;
    const World plain = dungeon();
    const auto light = std::make_shared<Lightmap>(bakeWorld({plain, {BakeQuality::Preview}}).value());
    Scripted glossy(plain);
    glossy.tcl("foreach name [material used] { material set $name -specular 1 }");
    Scene base(plain, {}, light);
    Scene rich(glossy.world(), {}, light);
    Scene crowded = base;
    std::array<std::unique_ptr<Offscreen>, 4> screens;
    std::array<double, 4> totals{};
    for (int index = -views; index < views; ++index) { // The first round only warms up. All take turns.
        const Camera camera{roomCentre(plain, (index + views) % views * 7 % 64), (index + views) % views * 67.0};
        rich.setStage(Stage{.lamps = {{.id = 1,
                                       .kind = LightKind::Spot,
                                       .position = camera.eye + camera.right(),
                                       .power = 300,
                                       .range = 20,
                                       .mode = LightMode::Dynamic,
                                       .yaw = camera.yaw,
                                       .pitch = -10}}});
        Stage elsewhere;
        for (int room = 0; room < 64; ++room) {
            if (const Vec3 way = roomCentre(plain, room) - camera.eye;
                glm::dot(way, camera.forward()) < -12 || std::min(std::abs(way.x), std::abs(way.z)) > 20) {
                elsewhere.lamps.push_back(
                    {.id = room + 1, .position = camera.eye + way, .range = 7, .mode = LightMode::Dynamic});
            }
        }
        crowded.setStage(elsewhere);
        for (int which = 0; which < 4; ++which) {
            if (!screens[which]) {
                screens[which] =
                    Offscreen::create({1280, 720}, which == 0 ? CORBEL_SOURCE "/tests/bench/bare" : "").value();
            }
            const std::array<const Scene*, 4> scenes{&base, &base, &rich, &crowded};
            const double cost = cpuMs([&] {
                screens[which]->draw(*scenes[which], camera, {.quality = which == 2 ? Quality::Medium : Quality::Low});
            });
            totals[which] += index < 0 ? 0 : cost / views;
        }
    }
    reportFigure("720p frame, bare texture x lightmap", totals[0], "CPU ms");
    reportFigure("  low quality, over that", totals[1] / totals[0], "x", 1.3);
    reportFigure("  normal maps, specular and a moving shadowed spot", totals[2] / totals[0], "x", 2.8, 4);
    reportFigure("  low with about 45 lights out of view, over low", totals[3] / totals[1], "x", 1.05);
}

void measureSecondStart() {
    const QTemporaryDir cache;
    for (const char* start : {"first", "second"}) {
        const Outcome outcome = runProgram(
            "corbel-player", {resourcePath("samples/gallery.corbel"), "--benchmark", "8", "--quality", "high"},
            {"XDG_CACHE_HOME=" + cache.path()});
        reportFigure(QString("Shaders compiled at the gallery's %1 start").arg(start),
                     outcome.json()["shaders_compiled"].toDouble(-1), "");
    }
}

void measureDrag() {
    Scripted scripted(dungeon());
    scripted.tcl(
        "set points {}; foreach-cell x z {0 0 32 32} { lappend points [expr {4 + $x / 4.0}] 1 [expr {4 + $z / 4.0}] }\n"
        "selection set-objects [patch add bspline 32 32 $points]");
    Toolbox toolbox(scripted.editor);
    Scene scene(scripted.world());
    const auto pointer = [](int step) {
        return Pointer{{{{6 + step % 8 * 0.25, 100, 6}, {0, -1, 0}}, 0.01, 0}, {step % 8 * 25, 0}};
    };
    toolbox.press(pointer(0));
    reportTimes("Moving a control point of a 32 x 32 net, before drawing",
                timesMs(400,
                        [&](int step) {
                            toolbox.move(pointer(step + 1));
                            toolbox.overlay(pointer(step).pick);
                            scene.show(scripted.editor.document.shown());
                        }),
                1);
}

} // namespace

int main(int argc, char** argv) {
    prepareGraphics();
    const QGuiApplication application(argc, argv);
    measureDrag();
    measureSecondStart();
    measureFrames();
}
