// Baked lights that are switched, or that flicker and pulse. Light adds up, so each is held against a plain bake.
#include "formats/lightmap_file.h"
#include "formats/world_file.h"
#include "render/gl_start.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/pictures.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

/// Light 1 is the one in question. The ceiling of the niche gets only bounced light from it.
const QString rooms =
    "cells open 4 4 16 12 -floor 0 -ceiling 4; cells open 20 8 4 4 -floor 0 -ceiling 1.2\n"
    "world set ambient {0 0 0}; material add grey -color {0.5 0.5 0.5}; cells paint 0 0 64 64 all grey\n"
    "light add point 7 3 5 -power 150 -color {1 0.6 0.3}; light add point 3 3 3 -power 30\n"
    "entity add prop 6 0 4 -size {1 1 1} -material grey -static 1\n";

struct Spot {
    Vec3 point;
    Vec3 normal;
};
const std::array<Spot, 3> spots{{{{8, 0, 5}, {0, 1, 0}}, {{10.6, 1.2, 5}, {0, -1, 0}}, {{6, 1, 4}, {0, 1, 0}}}};

void verifySameLight(const Scene& scene, const Scene& plain) {
    for (const auto& [point, normal] : spots) {
        const Vec3 right = *plain.lightOn(point, normal);
        COMPARE_NEAR(*scene.lightOn(point, normal), right, 0.03 * glm::length(right));
    }
    const Vec3 around = plain.lightAround({8, 1, 6})[0];
    COMPARE_NEAR(Vec3(scene.lightAround({8, 1, 6})[0]), around, 0.03 * glm::length(around));
}

} // namespace

class SwitchedLightsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void switchingDimmingAndTintingNeedNoBakeAndTakeTheBouncesAlong() {
        Scripted scripted(built(rooms + "light set 1 -switchable 1 -on 0"));
        const auto light = std::make_shared<Lightmap>(bakeWorld({scripted.world()}).value());
        Scene scene(scripted.world(), {}, light);
        verifySameLight(scene, bakedScene(built(rooms + "light set 1 -on 0")));

        for (const QString change : {"light set 1 -on 1", "light set 1 -power 400 -color {0 0.4 1}"}) {
            scripted.tcl(change);
            scene.show(scripted.world(), light);
            verifySameLight(scene, bakedScene(built(rooms + change)));
        }
    }

    void aLinkFromASwitchSwitchesABakedLightInTheGame() {
        Played played(rooms +
                      "entity add player-start 4 0 7; entity add switch 4.7 0 6 -targets 1; light set 1 -switchable 1");
        Scene scene = bakedScene(played.game().world);
        const auto showAfter = [&](const QString& input) {
            played.play(input);
            scene.setStage(played.game().stage());
        };
        const QString lever = "entity add switch 4.7 0 6\n";
        showAfter("0.1");
        verifySameLight(scene, bakedScene(built(rooms + lever)));
        showAfter("0.1 use yaw=-35 pitch=-30\n0.1");
        verifySameLight(scene, bakedScene(built(rooms + lever + "light set 1 -on 0")));
        showAfter("run light switch 1");
        verifySameLight(scene, bakedScene(built(rooms + lever)));
    }

    void aPulseIsDrawnWithItsBouncedLight_data() {
        QTest::addColumn<Quality>("quality");
        QTest::newRow("low") << Quality::Low;
        QTest::newRow("high") << Quality::High;
    }

    void aPulseIsDrawnWithItsBouncedLight() {
        QFETCH(Quality, quality);
        Scene scene = bakedScene(built(rooms + "light set 1 -pulse 0.8 -period 2"));
        scene.time = 1;
        const Scene dimmed = bakedScene(built(rooms + "light set 1 -power 30"));
        for (const auto& [point, normal] : spots) {
            const Camera camera{point + normal * 0.7, 0, -90 * normal.y};
            const Picture picture(scene, camera, quality);
            const Vec3 right = Picture(dimmed, camera, quality).at(point);
            const bool isOnProp = point.y == 1; // All of a prop wavers as its mean light does.
            COMPARE_NEAR(picture.at(point), right, (isOnProp ? 0.2 : 0.05) * glm::length(right));
            QVERIFY(picture.stats.moving);
        }
    }

    void layersAreSavedAndAStoredBakeNeedsNoMoreWork() {
        const World world = built(rooms + "light set 1 -flicker 0.5");
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.corbel");
        const Lightmap baked = bakeWorld({world}).value();
        VERIFY_OK(saveLightmap(baked, world, path, {}));
        const StoredLight stored = loadLightmap(world, path, {});
        QCOMPARE(stored.state, LightmapState::Fresh);
        verifySameLight(Scene(world, {}, stored.lightmap), bakedScene(built(rooms)));

        Baker baker;
        VERIFY_OK(baker.update({world}));
        baker.resume(*stored.lightmap);
        QVERIFY(baker.finished());

        // The stored bake has no links, which the layer of a lamp that has moved needs.
        const QString move = "object move 1 1 0 0";
        Scripted scripted(world);
        scripted.tcl(move);
        VERIFY_OK(baker.update({scripted.world()}));
        bakeOn(baker);
        verifySameLight(Scene(scripted.world(), {}, std::make_shared<Lightmap>(baker.lightmap())),
                        bakedScene(built(rooms + move)));
    }

    void aVersion3LevelOpensWithItsSceneryAndItsLayers() {
        const QString stem = CORBEL_SOURCE "/tests/shared/formats/version-3-lit";
        const World world = loadWorld(stem + ".corbel").value();
        QVERIFY(world == built(contentOf(stem + ".tcl")));
        const StoredLight stored = loadLightmap(world, stem + ".corbel", {});
        QCOMPARE(stored.state, LightmapState::Fresh);
        const Scene scene(world, {}, stored.lightmap);
        QCOMPARE(scene.baked().levels().size(), 1U);
        QVERIFY(scene.pageOf(scene.surfaces().of(2).front()) && scene.fillAround({4, 1, 4}));
        COMPARE_NEAR(relativeDifference(scene, bakedScene(world, stored.lightmap->settings)), 0, 0.1);
    }

    void untilItsLayerIsBakedAgainItShinesAsADynamicLight() {
        Scripted scripted(built(rooms + "light set 1 -switchable 1"));
        const auto light = std::make_shared<Lightmap>(bakeWorld({scripted.world(), {BakeQuality::Preview}}).value());
        Scene scene(scripted.world(), {}, light);
        QCOMPARE(scene.dynamicLamps().size(), 0U);

        scripted.tcl("object move 1 1 0 0");
        scene.show(scripted.world(), light);
        QCOMPARE(scene.dynamicLamps().size(), 1U);
        QCOMPARE(Picture(scene, {{8, 2, 5}, 0, -90}).stats.lights, 1);
    }
};

QTEST_MAIN(SwitchedLightsTest)
#include "switched_lights_test.moc"
