// Light on masonry and past it, in the draft and in the bake.

#include "core/random.h"
#include "formats/world_file.h"
#include "support/baked.h"
#include "support/checks.h"
#include "support/outdoors.h"
#include "support/programs.h"

#include <numbers>

using namespace corbel;

class MasonryLightTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;
    static constexpr Vec3 up{0, 1, 0};

    /// 16 metres of open ground with no ambient light.
    static World yard(const QString& script) {
        return Outdoors("world set ambient {0 0 0}; cells solid 32 0 32 64; cells solid 0 32 32 32\n"
                        "cells paint 32 0 1 32 walls plain/sky; cells paint 0 32 32 1 walls plain/sky\n" +
                        script)
            .world();
    }

    static Scene lit(const World& world, bool isBaked, int bounces = 2) {
        return isBaked ? bakedScene(world, {.samples = 64, .bounces = bounces}) : Scene(world);
    }

    static double lightOn(const Scene& scene, const Vec3& point, const Vec3& normal) {
        return scene.lightOn(point, normal).value().y;
    }

    static void addBothKindsOfLight() {
        QTest::addColumn<bool>("isBaked");
        QTest::newRow("draft") << false;
        QTest::newRow("baked") << true;
    }

private Q_SLOTS:
    void aSlantedFaceGetsWhatTheLampGives_data() { addBothKindsOfLight(); }

    void aSlantedFaceGetsWhatTheLampGives() {
        QFETCH(bool, isBaked);
        const Scene scene =
            lit(greyWorld("cells open 2 2 28 28 -floor 0 -ceiling 6; grey; wall add {4 12 12 4} -top 6\n"
                          "light add point 12 3 12 -power 400 -color {1 1 1} -range 30"),
                isBaked, 0);
        const Vec3 normal = glm::normalize(Vec3(1, 0, 1));
        for (const double along : {-2.0, 0.0, 1.3}) {
            const Vec3 point = Vec3(8 + along, 2, 8 - along) + normal * 0.25;
            const Vec3 way = Vec3(12, 3, 12) - point;
            const double expected = 400 * glm::dot(way, normal) / (4 * pi * pi * std::pow(glm::length(way), 3));
            COMPARE_NEAR(lightOn(scene, point, normal) / expected, 1, isBaked ? 0.01 : 0.04);
        }
        QCOMPARE(lightOn(scene, {7, 0, 7}, up), 0);
    }

    void aClosedHouseIsBlackInside_data() { addBothKindsOfLight(); }

    /// Its walls are thin and run across the grid, on ground that is not level, with a lamp just outside.
    void aClosedHouseIsBlackInside() {
        QFETCH(bool, isBaked);
        const Scene scene =
            lit(yard("shape ramp 10 10 12 12 -along x -from 0 -to 0.4\n"
                     "set walls [wall add {5 6 11 6 11 10 5 10 5 6} -bottom -0.5 -top 3 -thickness 0.1]\n"
                     "set roof [roof add 10 12 12 8 -eaves 3.1 -pitch 35 -wall-thickness 0.1]\n"
                     "object rotate [list $walls $roof] y 27 -about {8 0 8}; light add point 8 1 10.6 -power 500"),
                isBaked);
        const Vec3 middle(8, 1.5, 8);
        int seen = 0;
        for (int ray = 0; ray < 400; ++ray) {
            const Ray sight{middle, heading(ray * 137.5, glm::degrees(std::asin(ray / 200.0 - 0.9975)))};
            const auto hit = scene.light().onDetail(sight, 6);
            const std::optional<Hit> floor = castRay(scene.world(), sight, hit ? glm::distance(hit->point, middle) : 6);
            QVERIFY(hit || floor);
            const Vec3 point = floor ? floor->point : hit->point;
            QVERIFY2(lightOn(scene, point, floor ? floor->normal : hit->normal) < 1e-4, qPrintable(shown(point)));
            seen += floor ? 0 : 1;
        }
        QVERIFY(seen > 200);
        QVERIFY(scene.lightAround(middle)[2].y < 1e-4);
        QVERIFY(lightOn(scene, {2, 0, 14}, up) > 0.3);
    }

    void theGroundIsAsBrightBesideMasonryAsAwayFromIt_data() { addBothKindsOfLight(); }

    /// On the sunny side, with no sky and no bounce, the ground gets the sun alone right up to the wall.
    void theGroundIsAsBrightBesideMasonryAsAwayFromIt() {
        QFETCH(bool, isBaked);
        const Scene scene =
            lit(yard("world set sky {0 0 0}; world set sun-color {1 1 1}; world set sun-strength 1\n"
                     "world set sun-yaw 180; world set sun-pitch 30; wall add {2 7 14 9} -thickness 0.2\n"
                     "solid make box 8 -1 13 -size {3 1 2} -yaw 20"),
                isBaked, 0);
        for (const CellPos at : CellRect{0, 0, 30, 24}) {
            const double x = 2.5 + at.x * 0.37;
            COMPARE_NEAR(lightOn(scene, {x, 0, 7.12 + (x - 2) / 6 + at.z * 0.29}, up), 0.5, 0.005);
        }
        QCOMPARE(lightOn(scene, {8, 0, 7.85}, up), 0);
    }

    void theSunFallsThroughAWindowInItsShape() {
        // At 45 degrees, a point of the window lands as far behind the wall as it is high.
        const Scene scene =
            lit(yard("world set sky {0 0 0}; world set sun-color {1 1 1}; world set sun-strength 1\n"
                     "world set sun-yaw 180; world set sun-pitch 45; wall add {1 12 15 12} -top 8 -thickness 0.05\n"
                     "opening add 8 1 12 -width 3 -height 4 -profile round -fill glass"),
                true, 0);
        const double passed = scene.world().materials().back().colour.g; // The glass is not quite clear.
        for (const CellPos at : CellRect{0, 0, 25, 30}) {
            const Vec2 place = at.point() * 0.2 + Vec2(-2.4, 0.1);
            const double pastJambsOrSill = std::max(std::abs(place.x) - 1.5, 1 - place.y);
            const double pastRim = place.y > 3.5 ? glm::distance(place, Vec2(0, 3.5)) - 1.5 : pastJambsOrSill;
            if (std::abs(pastRim) > 0.25) {
                COMPARE_NEAR(lightOn(scene, {8 + place.x, 0, 12 - place.y}, up),
                             pastRim < 0 ? std::sqrt(0.5) * passed : 0, 0.01);
            }
        }
    }

    void aCurveIsLitSmoothly_data() { addBothKindsOfLight(); }

    /// The sun on a column follows the cosine of the true normal, with no step from facet to facet.
    void aCurveIsLitSmoothly() {
        QFETCH(bool, isBaked);
        const Scene scene =
            lit(yard("world set sky {0 0 0}; world set sun-color {1 1 1}; world set sun-strength 1\n"
                     "world set sun-yaw 180; world set sun-pitch 30; solid make cylinder 8 0 8 -size {0.8 4 0.8}"),
                isBaked, 0);
        for (double degrees = -70; degrees < 70; degrees += 1.7) {
            const Vec3 normal = heading(180 + degrees);
            COMPARE_NEAR(lightOn(scene, Vec3(8, 2, 8) + normal * 0.4, normal), glm::dot(normal, heading(180, 30)),
                         0.008);
        }
    }

    void aRoomOfSolidsBouncesLightAsOneOfCellsDoes() {
        const QString lamp = "; light add point 5 2 6 -power 200";
        const Scene cells = lit(greyWorld("cells open 6 6 12 12 -floor 0 -ceiling 3; grey" + lamp), true, 3);
        const Scene solids = lit(greyWorld("cells open 2 2 20 20 -floor -2 -ceiling 5; grey\n"
                                           "solid hollow [solid make box 6 -0.5 6 -size {7 4 7} -material grey] 0.5" +
                                           lamp),
                                 true, 3);
        for (const auto& [point, normal] :
             {std::pair(Vec3(6, 0, 6), up), {{8.5, 3, 3.5}, -up}, {{3, 1, 7}, {1, 0, 0}}, {{8, 2, 9}, {0, 0, -1}}}) {
            COMPARE_NEAR(lightOn(solids, point, normal) / lightOn(cells, point, normal), 1, 0.02);
        }
    }

    void theDraftFollowsTheShadowsOfASolidThatMovesHighAndLow() {
        Random random(1);
        Outdoors level(
            "wall add {8 8 8 20 22 20 22 8} -top 9; roof add 14 14 12 28 -eaves 9; spiral add 16 0 14 -height 6\n"
            "light add point 12 2 12 -range 7; light add point 18 8 17 -range 5\n"
            "set block [solid make box 16 4 16 -size {1.5 1 1.5}]");
        for (const int pitch : {8, 35, 80}) {
            level.tcl(
                QString("world set sun-pitch %1; world set sun-yaw %2").arg(pitch).arg(random.integer(-179, 179)));
            Scene followed(level.world());
            for (int move = 0; move < 12; ++move) {
                const Vec3 to(random.real(6, 24), random.real(0, 12), random.real(6, 22));
                const Vec3 by = snapped(to - level.world().all<Solid>().front().pivot(level.world().settings()));
                level.tcl(QString("object move $block %1 %2 %3").arg(by.x).arg(by.y).arg(by.z));
                followed.show(level.world(), nullptr);
                const Scene fresh(level.world());
                for (int index = 0; index < level.world().clusterCount(); ++index) {
                    QVERIFY(followed.light().page(index)->texels == fresh.light().page(index)->texels);
                }
            }
        }
    }

    void thePlayerTakesTheBakeOfALevelWhoseRockIsCut() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.corbel");
        VERIFY_OK(saveWorld(built("cells open 0 0 8 8; cells open 0 9 8 8; opening add 2 0 4.25\n"
                                  "entity add player-start 2 0 2; world set bake-samples 16"),
                            path));
        QCOMPARE(runProgram("corbel", {"bake", path}).status, 0);
        const Outcome played = runProgram("corbel-player", {path, "--screenshot", folder.filePath("a.png")}, {});
        QCOMPARE(played.status, 0);
        QVERIFY2(!played.err.contains("stale"), qPrintable(played.err));
    }

    void aCoatColoursTheLightThatTheGroundSendsBack() {
        World world = greyWorld(
            "cells open 2 2 8 8 -floor 0 -ceiling 3; grey; material add red -color {0.8 0 0}; light add point 3 2 3");
        const Vec3 plain = lit(world, true).lightOn({3, 3, 2}, -up).value();
        const MaterialId red = *world.materialId("red");
        world.changeCells(CellRect{2, 2, 8, 8}, [&](Cell& cell) { cell.coats = {{{red}, {200, 200, 200, 200}}}; });
        const Vec3 coated = lit(world, true).lightOn({3, 3, 2}, -up).value();
        QVERIFY(coated.x > plain.x * 1.01 && coated.y < plain.y * 0.99);
    }
};

QTEST_GUILESS_MAIN(MasonryLightTest)
#include "masonry_light_test.moc"
