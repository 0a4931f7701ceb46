#include "lighting/draft_lightmap.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"

#include <numbers>

using namespace corbel;

class DraftTest : public QObject {
    Q_OBJECT

    static DraftLightmap lit(const QString& script) {
        DraftLightmap light;
        light.update(Masonry(built("world set ambient {0 0 0}\n" + script)));
        return light;
    }

    static void verifySameAsFresh(const DraftLightmap& followed, const World& world) {
        DraftLightmap fresh;
        fresh.update(Masonry(world));
        for (int index = 0; index < world.clusterCount(); ++index) {
            QCOMPARE(!followed.page(index), !fresh.page(index));
            QVERIFY(!fresh.page(index) || followed.page(index)->texels == fresh.page(index)->texels);
        }
    }

private Q_SLOTS:
    void followsTheInverseSquareLaw() {
        const DraftLightmap light = lit("cells open 0 0 64 64 -floor 0 -ceiling 9; light add point 16 4 16 -power 500 "
                                        "-color {1 0.5 0.25} -range 10");
        for (const double away : {0.0, 2.0, 5.0}) {
            const double distance = std::hypot(4, away);
            const double value = 500 * (4 / distance) / (4 * std::numbers::pi * std::numbers::pi * distance * distance);
            COMPARE_NEAR(light.onFloor({16 + away, 0, 16}), Vec3(1, 0.5, 0.25) * value, value * 0.025);
        }
        QCOMPARE(light.onFloor({26, 0, 16}), Vec3());
    }

    void aSpotLightsOnlyItsCone() {
        const DraftLightmap light = lit("cells open 0 0 64 64 -floor 0 -ceiling 9; light add spot 16 4 16 -cone 60");
        QVERIFY(light.onFloor({17, 0, 16}).x > 0.1);
        QCOMPARE(light.onFloor({19, 0, 16}), Vec3()); // The cone ends at 4 tan 30 = 2.3 m.
    }

    void nothingLeaksThroughAWallOrATouchingCorner() {
        const DraftLightmap light =
            lit("cells open 0 0 10 10; cells open 11 0 10 9; light add point 4.5 1 4.5 -power 9000\n"
                "cells open 0 11 9 9; cells open 10 10 10 10");
        QVERIFY(light.onFloor({4.9, 0, 2}).x > 1);
        for (const Vec3& point : {Vec3(5.51, 0, 4), Vec3(4, 0, 5.51), Vec3(6, 0, 6), Vec3(8, 0, 7)}) {
            QCOMPARE(light.onFloor(point), Vec3());
        }
    }

    void aSlabCastsAShadow() {
        const DraftLightmap light = lit("cells open 0 0 30 30 -floor 0 -ceiling 6; slab add 10 10 10 10 -bottom 2 -top "
                                        "2.5; light add point 7.5 5 7.5");
        QCOMPARE(light.onFloor({7.5, 0, 7.5}), Vec3());
        COMPARE_NEAR(light.onFloor({7.5, 2.5, 7.5}).x, 100 / (4 * std::numbers::pi * std::numbers::pi * 2.5 * 2.5),
                     0.02);
    }

    void openGroundGetsTheSkyAndTheSunByItsAngle() {
        const DraftLightmap light =
            lit("cells open 0 0 64 64; cells set 0 0 64 64 -sky 1; world set sky {0.1 0.2 0.4}\n"
                "world set sun-color {1 1 1}; world set sun-strength 2; world set sun-pitch 30");
        COMPARE_NEAR(light.onFloor({16, 0, 16}), Vec3(1.1, 1.2, 1.4), 0.01);
    }

    void aLowStepRelightsOnlyWhatItsShortShadowReaches() {
        World world = built("world resize 96 96; cells open 0 0 96 96 -floor 0 -ceiling 9; cells set 0 0 96 96 -sky 1\n"
                            "world set sun-pitch 12; light add point 15 3 20 -range 40");
        DraftLightmap followed;
        followed.update(Masonry(world));
        const auto raise = [&](CellPos pos, Mm by) {
            world.changeCells(CellRect::of(pos), [&](Cell& cell) { cell.halves[0].floor.base += by; });
            return followed.update(Masonry(world));
        };
        QCOMPARE(raise({40, 40}, 250), 1); // The sun's shadow is 0.25 m / tan 12°, under three cells.
        Random random(1);
        for (int edit = 0; edit < 30; ++edit) {
            raise({random.integer(20, 70), random.integer(20, 70)}, random.integer(-4, 12) * 250);
            verifySameAsFresh(followed, world);
            for (int index = 0; index < world.clusterCount(); ++index) {
                QVERIFY(followed.page(index));
            }
        }
    }

    void lightThatIsAskedForLateHasTakenEveryEdit() {
        for (int seed = 0; seed < 6; ++seed) {
            World world = randomWorld(seed);
            Random random(seed);
            DraftLightmap followed;
            for (int edit = 0; edit < 25; ++edit) {
                editAtRandom(world, random);
                followed.update(Masonry(world));
                followed.page(random.integer(0, world.clusterCount() - 1));
            }
            verifySameAsFresh(followed, world);
        }
    }

    void followingEditsGivesTheSameLightAsStartingOver() {
        for (int seed = 0; seed < 6; ++seed) {
            World world = randomWorld(seed);
            Random random(seed);
            DraftLightmap followed;
            for (int edit = 0; edit < 25; ++edit) {
                editAtRandom(world, random);
                followed.update(Masonry(world));
                verifySameAsFresh(followed, world);
            }
        }
    }
};

QTEST_GUILESS_MAIN(DraftTest)
#include "draft_test.moc"
