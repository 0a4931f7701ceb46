// What each effect costs in a frame, in view and out of it.
#include "bake/baker.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "support/bench.h"
#include "support/scripted.h"

#include <QGuiApplication>

using namespace corbel;

namespace {

/// A yard that is half open to the sky, and far behind the camera a closed room of the same size.
const QString level = "foreach z {4 90} { cells open 4 $z 24 24 -floor 0 -ceiling 5 }\n"
                      "cells paint 0 0 128 128 all stone/ashlar; cells paint 0 0 128 128 floor stone/flagstones\n"
                      "cells set 4 4 24 12 -sky 1; world set bloom 0; world set sun-yaw 20; world set sun-pitch 35\n"
                      "foreach z {0 43} { light add point 6 3 [expr {$z + 9}] -power 150 }\n";
const Camera camera{{8, 1.7, 13}, 0, 0};
constexpr int farRoom = 43; // Metres south.

struct Effect {
    const char* name;
    Quality quality;
    /// `at Z` gives a Z in the room that it is meant for, and `$z` is that room's shift.
    QString script;
    bool hasPlace = true;
};

Scene sceneWith(const QString& script, int shift) {
    Scripted scripted(World(128, 128));
    scripted.tcl(level + QString("set z %1; proc at {metres} { expr {$::z + $metres} }\n").arg(shift) + script);
    Scene scene(scripted.world(), {},
                std::make_shared<Lightmap>(bakeWorld({scripted.world(), {BakeQuality::Preview}}).value()));
    return scene;
}

/// The median cost of a frame of each. They take turns, so that a busy host slows all alike.
std::vector<double> costsOf(std::vector<std::pair<Scene, Quality>> scenes, int rounds) {
    std::vector<std::unique_ptr<Offscreen>> screens;
    std::vector<std::vector<double>> times(scenes.size());
    for (int round = -2; round < rounds; ++round) {
        for (std::size_t index = 0; index < scenes.size(); ++index) {
            if (index == screens.size()) {
                screens.push_back(Offscreen::create({1280, 720}).value());
            }
            scenes[index].first.time = 1 + round / 60.0;
            const double cost =
                cpuMs([&] { screens[index]->draw(scenes[index].first, camera, {.quality = scenes[index].second}); });
            if (round >= 0) {
                times[index].push_back(cost);
            }
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& each : times) {
        std::ranges::sort(each);
        medians.push_back(each[each.size() / 2]);
    }
    return medians;
}

} // namespace

int main(int argc, char** argv) {
    prepareGraphics();
    const QGuiApplication application(argc, argv);
    const Scene plain = sceneWith({}, 0);
    const std::vector<double> qualities =
        costsOf({{plain, Quality::Low}, {plain, Quality::Medium}, {plain, Quality::High}}, 9);
    reportFigure("A 720p frame at low quality", qualities[0], "CPU ms");
    reportFigure("  medium, with its linear picture and smoothed edges, over that", qualities[1] / qualities[0], "x");
    reportFigure("  high, with four samples and parallax, over that", qualities[2] / qualities[0], "x");

    const std::vector<Effect> effects{
        {"Physical sky with clouds", Quality::Low, "world set sky-kind physical; world set clouds 0.4", false},
        {"Fog", Quality::Low, "world set fog 0.02", false},
        {"Fog and mist", Quality::Low, "world set fog 0.02; world set mist 0.1", false},
        {"Water", Quality::Low, "water add 4 [expr {4 + 2 * $z}] 24 14 -level 0.4"},
        {"Fire and smoke", Quality::Low, "particles add fire 8 1 [at 10]; particles add smoke 8 1.5 [at 10]"},
        {"Rain", Quality::Low, "particles add rain 8 4.9 [at 6] -extent {12 0 8}"},
        {"20 decals", Quality::Low,
         "for {set n 0} {$n < 20} {incr n} { decal add decal/moss [expr {3 + $n / 2.0}] 2 [at 2] }"},
        {"A flickering baked light", Quality::Low, "light add point 9 3 [at 8] -flicker 0.5"},
        {"20 lightmapped props", Quality::Low,
         "for {set n 0} {$n < 20} {incr n} { entity add prop [expr {3 + $n / 2.0}] 0 [at 7] -model models/urn -static "
         "1 }"},
        {"Bloom", Quality::Medium, "world set bloom 0.05", false},
        {"A polished floor", Quality::Medium,
         "material add wet -image stone/flagstones -roughness 0.2; cells paint 4 [expr {4 + 2 * $z}] 24 24 floor wet"},
        {"A walking character", Quality::Medium, "entity add prop 8 0 [at 9] -model models/warden -clip walk"},
        {"Shafts of sunlight", Quality::High, "world set shafts 0.02", false},
    };
    for (const Effect& effect : effects) {
        const QString quality = qualityWords()[static_cast<int>(effect.quality)];
        const std::vector<double> costs =
            costsOf({{plain, effect.quality}, {sceneWith(effect.script, 0), effect.quality}}, 7);
        reportFigure(QString("%1, over %2 without").arg(effect.name, quality), costs[1] / costs[0], "x");
        if (effect.hasPlace) {
            const std::vector<double> unseen =
                costsOf({{plain, effect.quality}, {sceneWith(effect.script, farRoom), effect.quality}}, 31);
            reportFigure("  out of view", unseen[1] / unseen[0], "x", 1.02);
        }
    }
}
