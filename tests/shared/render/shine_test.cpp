// What materials reflect, the pictures of rooms, and the light and the shadows of what moves.
#include "render/gl_start.h"
#include "scene/rooms.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/outdoors.h"
#include "support/pictures.h"

#include <numbers>

using namespace corbel;

namespace {

constexpr double pi = std::numbers::pi;

/// From 2 to 18 m each way and 8 m high, of albedo 0.5.
World greyHall(const QString& script) {
    return greyWorld("cells open 4 4 32 32 -floor 0 -ceiling 8; grey; material add red -color {1 0 0} -glow 0.5\n" +
                     script);
}

/// A ball of 2 m radius round 10, 4, 10, seen from the south.
const QString ball = "entity add prop 10 2 10 -model models/orb -scale 5 -material test\n";
const Camera atBall{{10, 4, 17}, 0, 0, 40};

/// The least and the most light in the ball's picture, out to the edge.
std::pair<double, double> rangeOnBall(const Picture& picture) {
    double least = infinity;
    double most = 0;
    for (int step = 0; step <= 100; ++step) {
        const double light = picture.at(Vec3(10, 4, 10) + Vec3(0.8, 0.6, 0) * (2.02 * step / 100)).y;
        least = std::min(least, light);
        most = std::max(most, light);
    }
    return {least, most};
}

} // namespace

class ShineTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void noMaterialGainsEnergyInAWhiteFurnace_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<double>("kept");
        for (const double roughness : {0.05, 0.3, 0.6, 0.99}) {
            for (const double metallic : {0.0, 0.5, 1.0}) {
                // A rough metal loses what bounces between its microfacets, as glTF's does.
                QTest::addRow("roughness %g, metallic %g", roughness, metallic)
                    << QString("-roughness %1 -metallic %2").arg(roughness).arg(metallic)
                    << 0.93 - 0.6 * metallic * roughness;
            }
        }
        QTest::newRow("matte") << "" << 0.97;
        QTest::newRow("specular") << "-specular 1 -gloss 40" << 0.7;
        QTest::newRow("very specular") << "-specular 10 -gloss 400" << 0.0;
        QTest::newRow("glass") << "-kind glass" << 0.95;
    }

    // All round is a light of 0.4: walls that show it, and the same as ambient light.
    void noMaterialGainsEnergyInAWhiteFurnace() {
        QFETCH(QString, options);
        QFETCH(double, kept);
        const World world = greyHall("material set grey -color {1 1 1}; world set ambient {0.4 0.4 0.4}\n"
                                     "material add test -color {1 1 1} " +
                                     options + '\n' + ball);
        const auto [least, most] = rangeOnBall(Picture(bakedScene(world, {.density = 1, .samples = 16}), atBall));
        QVERIFY2(most < 0.4 * 1.025 && least > 0.4 * kept, qPrintable(shown(Vec2(least, most) / 0.4)));
    }

    void norDoesAnyUnderLampsFromAllRound_data() {
        QTest::addColumn<QString>("options");
        for (const char* options : {"-roughness 0.5", "-roughness 0.5 -metallic 1", "-roughness 0.9",
                                    "-roughness 0.9 -metallic 1", "-specular 1 -gloss 20"}) {
            QTest::newRow(options) << options;
        }
    }

    // Each of 400 parallel lights stands for its share of a sky of 0.4.
    void norDoesAnyUnderLampsFromAllRound() {
        QFETCH(QString, options);
        constexpr int count = 400;
        QString script = "material set grey -color {0 0 0}; material add test -color {1 1 1} " + options + '\n' + ball;
        for (int index = 0; index < count; ++index) {
            const double pitch = glm::degrees(std::asin(1 - (2 * index + 1.0) / count));
            script += QString("light add directional 3 1 3 -shadows 0 -yaw %1 -pitch %2 -power %3\n")
                          .arg(index * 137.508)
                          .arg(pitch)
                          .arg(0.4 * 4 * pi / count);
        }
        const auto [least, most] = rangeOnBall(Picture(Scene(greyHall(script)), atBall));
        QVERIFY2(most < 0.4 * 1.04 && most > 0.4 * 0.4, qPrintable(shown(Vec2(least, most) / 0.4)));
    }

    // Without the box, the marker would show where the middle of the room sees it.
    void aPolishedFloorShowsAWallWhereAMirrorWould() {
        const World world =
            greyHall("world set ambient {0.5 0.5 0.5}; material add test -color {1 1 1} -metallic 1 -roughness 0\n"
                     "material set red -glow 0.1; cells paint 4 4 32 32 floor test\n"
                     "entity add prop 13 2.5 2 -size {1 1 0.02} -material red -static 1");
        const Picture picture(Scene(world), {{15, 2, 9}, 10, -35, 40});
        COMPARE_NEAR(picture.redSpot(), picture.pixelOf({13, -3, 2}), 4);
    }

    void wetStoneReflectsAsFresnelSays() {
        const World world = greyHall("world set ambient {0.5 0.5 0.5}; material set grey -color {1 1 1}\n"
                                     "material add test -color {0 0 0} -roughness 0; cells paint 4 4 32 32 floor test");
        const Scene scene(world);
        for (const double degrees : {0.0, 60.0, 78.0}) {
            const Picture picture(scene, {{10, 1, 16}, 0, degrees - 90});
            const double schlick = 0.04 + 0.96 * std::pow(1 - std::cos(glm::radians(degrees)), 5);
            COMPARE_NEAR(picture.at(Vec2(240, 180)).y / 0.5, schlick, 0.01 + 0.25 * schlick);
        }
    }

    void eachRoomGetsOneBoxWhateverStandsInIt() {
        const Scene scene(
            greyWorld("cells open 4 4 20 12 -floor 0 -ceiling 4; shape pillar 13 9 2 2\n"
                      "cells open 24 9 6 2 -floor 0 -ceiling 2.5; cells open 30 6 8 8 -floor -1 -ceiling 5"));
        Rooms rooms;
        rooms.update(scene);
        for (const Vec3& point : {Vec3(2.5, 0.3, 2.5), Vec3(11.5, 1, 5), Vec3(6, 3.5, 5), Vec3(9, 2, 7.5)}) {
            const Room room = rooms.around(scene, point).value();
            COMPARE_NEAR(room.box.min, Vec3(2, 0, 2), 0.01);
            COMPARE_NEAR(room.box.max, Vec3(12, 4, 8), 0.01);
            QVERIFY(rooms.around(scene, room.eye) == room);
        }
        COMPARE_NEAR(rooms.around(scene, {16, 1, 5})->box.min, Vec3(15, -1, 3), 0.01);
        QVERIFY(!rooms.around(scene, {1, 1, 1}));
    }

    void aHouseOfWallsIsARoomToo() {
        const Outdoors level("wall add {10 10 16 10 16 14 10 14 10 10} -bottom 0 -top 3 -thickness 0.5\n"
                             "solid add {10 3 10 16 3 10 16 3 14 10 3 14 10 3.3 10 16 3.3 10 16 3.3 14 10 3.3 14}");
        const Scene scene(level.world());
        Rooms rooms;
        rooms.update(scene);
        const Room room = rooms.around(scene, {11, 1, 13}).value();
        COMPARE_NEAR(room.box.min, Vec3(10.25, 0, 10.25), 0.01);
        COMPARE_NEAR(room.box.max, Vec3(15.75, 3, 13.75), 0.01);
    }

    void aRoomIsPicturedOnceAndAgainWhenItChanges() {
        Scripted scripted(greyHall(
            "world set ambient {0.5 0.5 0.5}; material add test -color {1 1 1} -metallic 1 -roughness 0.1\n" + ball));
        Scene scene(scripted.world());
        QCOMPARE(Picture(scene, atBall).stats.roomsPictured, 1);
        QCOMPARE(Picture(scene, {{9, 4, 16}}).stats.roomsPictured, 0);

        scripted.tcl("material set grey -color {0 0.5 0}");
        scene.show(scripted.world());
        QCOMPARE(Picture(scene, {{10, 4, 17}, 180}).stats.roomsPictured, 0);
        COMPARE_NEAR(Picture(scene, atBall).at(Vec3(10, 4, 12)), Vec3(0, 0.25, 0), 0.015);
    }

    // The sun stands straight over an opening whose edge is at x = 10.
    void whatMovesIsLitByHalfWhereHalfOfItIsInASunbeam() {
        const World world = greyHall(
            "material set grey -color {0 0 0}; material add test -color {0.5 0.5 0.5}; cells set 20 4 16 32 -sky 1\n"
            "world set sky {0 0 0}; world set sun-pitch 90; world set sun-color {1 1 1}; world set sun-strength 1\n"
            "entity add prop 10 0 10 -size {2 1 2} -material test");
        const Picture picture(bakedScene(world, {.density = 2}), {{10, 4, 10}, 0, -90});
        COMPARE_NEAR(picture.at(Vec3(10.15, 1, 10)).x, 0.5, 0.012);
        COMPARE_NEAR(picture.at(Vec3(9.85, 1, 10)).x, 0, 0.005);
    }

    void whatMovesTakesTheLampsLightOffTheFloorAndLeavesTheRest() {
        const QString lamp = "light add point 10 4 10 -power 400 -size 0.02 -range 40\n";
        const Scene open = bakedScene(greyHall(lamp));
        const Scene shaded = bakedScene(greyHall(lamp + "entity add prop 12.5 1.9 10 -size {3 0.1 4}"));
        const Picture picture(shaded, {{12, 1.8, 10}, 0, -90, 100});
        const auto direct = [](double x) { return 400 * 4 / (4 * pi * pi * std::pow(16 + (x - 10) * (x - 10), 1.5)); };

        // The shadow starts at x = 11.9.
        COMPARE_NEAR(picture.at(Vec3(11.7, 0, 10)).x, 0.5 * open.lightOn({11.7, 0, 10}, {0, 1, 0})->x, 0.008);
        COMPARE_NEAR(picture.at(Vec3(12.1, 0, 10)).x, 0.5 * (open.lightOn({12.1, 0, 10}, {0, 1, 0})->x - direct(12.1)),
                     0.008);
    }

    void aLampInsideAModelStillShinesOutOfIt() {
        const QString lamp = "light add point 10 4 10 -power 400\n";
        const Camera down{{10, 2, 10}, 0, -90};
        const double open = Picture(bakedScene(greyHall(lamp), {.density = 2}), down).at(Vec3(10, 0, 10)).x;
        const Scene housed =
            bakedScene(greyHall(lamp + "entity add prop 10 3.8 10 -size {0.4 0.4 0.4}"), {.density = 2});
        COMPARE_NEAR(Picture(housed, down).at(Vec3(10, 0, 10)).x, open, 0.005);
    }

    void whatMovesHasItsHighlightAtTheMirrorPointOfABakedLamp() {
        const World world = greyHall(
            "material set grey -color {0 0 0}; material add test -color {0 0 0} -roughness 0.2\n"
            "entity add prop 10 0 10 -size {6 1 6} -material test; light add point 13 7 10 -color {1 0 0} -power 200");
        const Picture picture(bakedScene(world, {.density = 2}), {{10, 7, 10}, 0, -90});
        COMPARE_NEAR(picture.redSpot(), picture.pixelOf({11.5, 1, 10}), 2);
    }

    void theLevelsPartOfAShadowIsNotDrawnAgainWhileACharacterMoves() {
        Scene scene = bakedScene(
            greyHall("light add point 10 4 10 -power 400; entity add prop 12 0 10 -model models/warden -clip walk"),
            {.density = 1});
        const Camera view{{12, 2, 14}};
        QCOMPARE(Picture(scene, view).stats.shadowsDrawn, 2);
        scene.time = 0.3;
        QCOMPARE(Picture(scene, view).stats.shadowsDrawn, 1);
        QCOMPARE(Picture(scene, view).stats.shadowsDrawn, 0);
    }
};

QTEST_MAIN(ShineTest)
#include "shine_test.moc"
