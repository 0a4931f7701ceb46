// Walls, openings, roofs, stairs, mouldings and true curves, measured with rays.

#include "formats/world_file.h"
#include "geometry/level_mesh.h"
#include "support/checks.h"
#include "support/outdoors.h"

#include <numbers>

using namespace corbel;

class BuildingTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;
    static constexpr double trueCurve = 0.005;
    static constexpr Vec3 north{0, 0, -1};
    static constexpr Vec3 east{1, 0, 0};
    static constexpr Vec3 up{0, 1, 0};

    /// What the masonry of a script takes out of the open air.
    static double volumeBuiltBy(const QString& script) {
        return airVolumeOf(Outdoors().world()) - airVolumeOf(Outdoors(script).world());
    }

    /// A hall of 8 x 8 metres, from 4 to 12 each way, with its ceiling at 6.
    static QString hall(double cellSize) {
        const auto cells = [&](double metres) { return QString::number(std::lround(metres / cellSize)); };
        return QString("world set cell-size %1; set area {%2 %2 %3 %3}; cells solid 0 0 64 64\n"
                       "cells open {*}$area -floor 0 -ceiling 6; cells set {*}$area -sky 0\n")
            .arg(QString::number(cellSize), cells(4), cells(8));
    }

private Q_SLOTS:
    void aWallIsCentredOnItsPathAndMitred() {
        Outdoors level("wall add {4 4 10 4 14 8} -bottom 0 -top 3 -thickness 0.5");
        COMPARE_NEAR(level.distance({6, 1, 8}, north), 3.75, 1e-6);
        COMPARE_NEAR(level.normal({12, 1, 10}, north), glm::normalize(Vec3(-1, 0, 1)), 1e-5);
        // The outer faces meet a quarter metre out, and that times the tangent of half the turn along.
        const double tip = 10 + 0.25 * std::tan(pi / 8);
        COMPARE_NEAR(level.heightAt(tip - 0.002, 3.752), 3, 1e-6);
        COMPARE_NEAR(level.heightAt(tip + 0.004, 3.75), 0, 1e-6);
        COMPARE_NEAR(volumeBuiltBy("wall add {4 4 10 4 14 8} -bottom 0 -top 3 -thickness 0.5"),
                     (6 + std::sqrt(32)) * 1.5, 0.002);
    }

    void anArcFollowsItsCircle() {
        Outdoors level("wall add {22 16 10 16} -arcs {180 180} -closed 1 -thickness 0.4");
        for (int degrees = 0; degrees < 360; degrees += 7) {
            COMPARE_NEAR(level.distance({16, 1, 16}, heading(degrees)), 5.8, trueCurve);
            COMPARE_NEAR(level.distance(Vec3(16, 1, 16) + heading(degrees) * 9.0, -heading(degrees)), 2.8, trueCurve);
        }
    }

    void aClosedPathTakesAFloorOfItsOwnOutline() {
        Outdoors level(
            "wall add {4 4 12 4 12 8 8 8 8 12 4 12 4 4} -bottom 2 -top 5 -floor 1 -inner-material plaster/white");
        for (const Vec2& inside : {Vec2(5, 5), Vec2(11, 7), Vec2(7, 11)}) {
            COMPARE_NEAR(level.heightAt(inside.x, inside.y), 2, 1e-6);
        }
        COMPARE_NEAR(level.heightAt(9, 9), 0, 1e-6);
        QCOMPARE(level.material({6, 3, 6}, north), "plaster/white");
        level.tcl("object scale [wall list] {-1 1 1} -about {8 0 0}");
        QCOMPARE(level.material({6, 3, 6}, north), "plaster/white");
        QCOMPARE(level.material({6, 3, 1}, -north), "stone/ashlar");
    }

    void unsoundWallsAreRefusedOrMended() {
        Outdoors level;
        VERIFY_CONTAINS(level.failure("wall add {4 4 10 4 6 4}"), "doubles back");
        VERIFY_CONTAINS(level.failure("wall add {4 4 4 4}"), "from 2");
        VERIFY_CONTAINS(level.failure("wall add {4 4 5}"), "pairs");
        VERIFY_CONTAINS(level.failure("wall add {4 4 8 4} -bottom 3 -top 3"), "above its bottom");
        VERIFY_CONTAINS(level.failure("wall add {4 4 8 8 8 4 4 8 4 4} -floor 1"), "crosses itself");
        QCOMPARE(level.tcl("dict get [wall get [wall add {4 4 8 4 8 4 8 8}]] points"), "4.0 4.0 8.0 4.0 8.0 8.0");
        level.tcl("set spike [wall add {4 20 14 20 4 21} -thickness 0.5]"); // A true mitre would be 5 m long.
        QVERIFY(level.number("lindex [object bounds $spike] 3") < 14.6);
    }

    void anOpeningHasItsProfile() {
        for (const QString profile : {"square", "round", "pointed"}) {
            Outdoors level(
                "wall add {4 8 12 8} -top 5; opening add 8 1 8 -width 2 -height 3 -material wood/dark -profile " +
                profile);
            QCOMPARE(level.distance({8, 2, 12}, north), infinity);
            COMPARE_NEAR(level.distance({8, 0.99, 12}, north), 3.75, 1e-6);
            COMPARE_NEAR(level.distance({8, 1.5, 8}, east), 1, 1e-6);
            COMPARE_NEAR(level.distance({8, 1.5, 8}, up), 2.5, 1e-4);
            QCOMPARE(level.material({8, 1.5, 8}, up), "wood/dark");
            // A round head is a circle about its middle, and each side of a pointed one an arc about the other's foot.
            for (int degrees = 0; degrees < 60 && profile != "square"; degrees += 4) {
                const Vec3 centre = profile == "round" ? Vec3(8, 3, 8) : Vec3(7.0001, 4 - std::sqrt(3), 8);
                COMPARE_NEAR(level.distance(centre, heading(-90, degrees)), profile == "round" ? 1 : 2, trueCurve);
            }
        }
    }

    void anOpeningCutsSquareThroughWhateverIsThere() {
        Outdoors slanted("wall add {4 4 12 12} -thickness 1; opening add 8.3 0 7.7 -width 1 -height 2");
        QCOMPARE(slanted.distance({6, 1, 10}, {1, 0, -1}), infinity);
        Outdoors solid("solid make box 8 0 8 -size {6 3 0.3} -yaw 30; opening add 8 0.5 8 -width 1 -height 1");
        QCOMPARE(solid.distance(Vec3(8, 1, 8) + heading(30) * 3.0, -heading(30)), infinity);
        COMPARE_NEAR(solid.distance({8, 1, 8}, heading(120)), 0.5, 1e-4);
        Outdoors doubled("wall add {4 8 12 8}; wall add {4 8.4 12 8.4}; opening add 8 0 8");
        QCOMPARE(doubled.distance({8, 1, 12}, north), infinity);
        VERIFY_CONTAINS(doubled.failure("opening add 20 0 20"), "no wall");
    }

    void aDoorIntoATowerThatStandsAgainstAWallIsClearToItsJambs() {
        Outdoors level("wall add {4 10 16 10}; wall add {12.25 12.5 7.75 12.5} -arcs {180 180} -closed 1\n"
                       "opening add 10 0 10 -width 1.5 -height 2");
        for (const double across : {-0.7, -0.3, 0.0, 0.7}) {
            const double farSide = 12.5 + std::sqrt(4 - across * across);
            COMPARE_NEAR(level.distance({10 + across, 1, 8}, -north), farSide - 8, trueCurve);
        }
    }

    void anOpeningInRockLeavesTheCellsAsTheyAre() {
        Outdoors level("cells solid 10 16 20 3; cells paint 10 16 20 3 walls brick/red");
        const World before = level.world();
        level.tcl("set hole [opening add 8.1 0 9.5 -width 1.3 -height 2.4 -profile round]");
        QCOMPARE(level.distance({8.7, 1, 12}, north), infinity);
        COMPARE_NEAR(level.distance({8.8, 1, 12}, north), 2.5, 1e-6);
        QCOMPARE(level.material({8.8, 1, 12}, north), "brick/red");
        COMPARE_NEAR(level.distance({8.1, 1, 8.5}, up), 1.4, 1e-4);
        level.tcl("object move $hole {3 0 0}");
        COMPARE_NEAR(level.distance({8.1, 1, 12}, north), 2.5, 1e-6);
        QCOMPARE(level.distance({11.1, 1, 12}, north), infinity);
        level.tcl("object delete $hole");
        QVERIFY(level.world() == before);
    }

    void inRockWithNoFarSideItIsANiche() {
        Outdoors level(hall(0.5) + "opening add 8 1 4 -width 1 -height 1");
        COMPARE_NEAR(level.distance({8, 1.5, 8}, north), 4.5, 0.01);
    }

    void anOpeningLargerThanItsWallTakesItAll() {
        Outdoors level("wall add {6 8 8 8} -top 2; opening add 7 0 8 -width 5 -height 4");
        COMPARE_NEAR(level.heightAt(7, 8), 0, 1e-6);
        COMPARE_NEAR(airVolumeOf(level.world()), airVolumeOf(Outdoors().world()), 1e-3);
        level.tcl("opening set [opening list] -width 1");
        COMPARE_NEAR(level.heightAt(7.8, 8), 2, 1e-6);
    }

    void anOpeningStaysInItsWall() {
        Outdoors level("set wall [wall add {4 8 12 8}]; set door [opening add 6 0 8 -fill door]");
        const auto place = [&] { return level.world().all<Opening>()[0].position; };
        level.tcl("object move $door {1 0.5 3}");
        QCOMPARE(place(), Vec3(7, 0.5, 8));
        level.tcl("object move $wall {0 0 2}; wall set $wall -points {4 10 4 18} -thickness 2");
        QCOMPARE(place(), Vec3(4, 0.5, 13));
        QCOMPARE(level.distance({1, 1, 13}, east), infinity);
        QCOMPARE(level.world().all<Entity>().back().position, place());
        level.tcl("object delete $wall");
        QCOMPARE(level.tcl("concat [opening list] [lrange [entity list] 1 end]"), "");
    }

    void anArcadeFollowsACurvedWall() {
        Outdoors level(QString("wall add {20 16 12 16} -arcs {180 180} -closed 1\n"
                               "opening add 20 0 16 -width 1.5 -profile round -count 8 -spacing %1")
                           .arg(pi));
        for (int eighth = 0; eighth < 8; ++eighth) {
            QCOMPARE(level.distance({16, 1, 16}, heading(eighth * 45 + 8)), infinity);
            COMPARE_NEAR(level.distance({16, 1, 16}, heading(eighth * 45 + 22)), 3.75, trueCurve);
        }
        VERIFY_CONTAINS(level.failure("opening set [opening list] -spacing 1"), "as far apart");
    }

    void glassAndDoorsFillEachInARow() {
        Outdoors level("wall add {4 8 14 8}; set row [opening add 6 0 8 -count 3 -fill glass]");
        QCOMPARE(level.material({10, 1, 12}, north), "glass");
        QVERIFY(level.world().seesThrough("glass"));
        level.tcl("opening set $row -fill door -width 1.5");
        QCOMPARE(level.tcl("llength [object children $row]"), "3");
        COMPARE_NEAR(level.world().all<Entity>().back().size.x, 1.5, 0.05);
        level.tcl("opening set $row -fill none");
        QCOMPARE(level.tcl("object children $row"), "");
    }

    void eachRoofIsAtItsEavesOverItsEdge() {
        const double rise = std::tan(pi / 6);
        const auto roof = [](const QString& kind) {
            return "roof add 8 8 24 16 -eaves 3 -pitch 30 -overhang 0.5 -ridge x -kind " + kind;
        };
        Outdoors gable(roof("gable"));
        COMPARE_NEAR(gable.heightAt(4.1, 8), 3 + 4 * rise, 1e-5);
        COMPARE_NEAR(gable.heightAt(10, 12), 3, 1e-5);
        COMPARE_NEAR(gable.heightAt(3.6, 3.6), 3 - 0.4 * rise, 1e-5);
        COMPARE_NEAR(gable.heightAt(10, 3.4), 0, 1e-5);
        COMPARE_NEAR(gable.distance({1, 4, 8}, east), 3, 1e-5); // Its end is closed.
        Outdoors hip(roof("hip"));
        COMPARE_NEAR(hip.heightAt(5, 8), 3 + rise, 1e-5);
        COMPARE_NEAR(hip.heightAt(10, 8), 3 + 4 * rise, 1e-5);
        Outdoors shed(roof("shed"));
        COMPARE_NEAR(shed.heightAt(10, 4), 3 + 8 * rise, 1e-5);
        COMPARE_NEAR(shed.distance({10, 5, 1}, -north), 3, 1e-5);
        Outdoors cone("roof add 8 8 16 16 -eaves 3 -pitch 45 -kind cone");
        for (int degrees = 0; degrees < 360; degrees += 25) {
            const Vec3 spot = Vec3(8, 0, 8) + heading(degrees) * 3.0;
            COMPARE_NEAR(cone.heightAt(spot.x, spot.z), 4, trueCurve);
        }
    }

    void roofsThatMeetMakeAValleyAndOneAttic() {
        Outdoors level("roof add 8 8 32 16 -eaves 3 -pitch 45; roof add 18 16 12 24 -eaves 3 -pitch 45");
        for (const double along : {0.5, 1.5, 2.5}) { // The valley runs in from the corner at 45 degrees.
            COMPARE_NEAR(level.heightAt(9 + along, 12 - along), 3 + along, 1e-5);
            COMPARE_NEAR(level.heightAt(9 + along + 0.2, 12 - along), 3.2 + along, 1e-5);
            COMPARE_NEAR(level.heightAt(9 + along, 12 - along - 0.2), 3.2 + along, 1e-5);
        }
        const double underside = 0.2 * std::sqrt(2);
        COMPARE_NEAR(level.distance({12, 4, 16}, north), 16 - 5 - underside, 1e-4);
        COMPARE_NEAR(level.distance({12, 1, 8.5}, up), 5.5 - underside, 1e-4);
    }

    void aVaultFitsUnderAGable() {
        Outdoors level("roof add 8 8 24 14 -eaves 6 -pitch 45 -vault round");
        const double crown = 1 + level.distance({10, 1, 7.5}, up);
        for (int degrees = 2; degrees < 90; degrees += 6) {
            COMPARE_NEAR(level.distance({10, crown - 3, 7.5}, heading(0, degrees)), 3, trueCurve);
        }
        COMPARE_NEAR(level.heightAt(10, 6), 8, 1e-5);
    }

    void spiralStepsAreEvenAndReachTheTop() {
        Outdoors level("spiral add 8 0 8 -radius 2 -height 2.7 -turn-height 3.6");
        for (int step = 0; step < 15; ++step) {
            const Vec3 spot = Vec3(8, 0, 8) + heading(step * 18 + 9) * 1.5;
            COMPARE_NEAR(level.heightAt(spot.x, spot.z), (step + 1) * 0.18, 1e-5);
        }
    }

    void aMouldingStandsOutToTheRightAndStopsAtADoor() {
        Outdoors level(
            "wall add {4 8 12 8}; moulding add {4 0 8.25  12 0 8.25} -profile plinth -height 0.5; opening add 8 0 8");
        COMPARE_NEAR(level.distance({6, 0.1, 12}, north), 3.75 - 0.11, 1e-5);
        QCOMPARE(level.distance({8, 0.1, 12}, north), infinity);
        level.tcl("moulding add {4 0 20  8 2 20} -profile railing");
        COMPARE_NEAR(level.heightAt(6.1, 20), 2.05, 1e-5);
    }

    void smoothShapesFollowTheTrueCurveAtAnyCellSize_data() {
        QTest::addColumn<double>("cellSize");
        for (const double size : {0.25, 0.5, 2.0, 4.0}) {
            QTest::addRow("%g", size) << size;
        }
    }

    void smoothShapesFollowTheTrueCurveAtAnyCellSize() {
        QFETCH(double, cellSize);
        const auto shaped = [&](const QString& shape) { return hall(cellSize) + "shape " + shape + " -smooth 1"; };
        const Vec3 centre(8, 2, 8);
        Outdoors vault(shaped("vault {*}$area -span x -from 6 -to 6 -rise 4"));
        Outdoors groin(shaped("groin {*}$area -from 6 -to 6 -rise 4"));
        Outdoors dome(shaped("dome {*}$area -from 6 -to 6 -rise 4"));
        Outdoors bridge(shaped("bridge {*}$area -along x -from 4.5 -to 4.5 -thickness 0.5 -rise 4"));
        for (int degrees = 1; degrees < 180; degrees += 7) {
            const Vec3 way(std::cos(glm::radians(1.0 * degrees)), std::sin(glm::radians(1.0 * degrees)), 0);
            COMPARE_NEAR(vault.distance(centre, way), 4, trueCurve);
            COMPARE_NEAR(groin.distance({8, 2, 4.0001}, way), 4, trueCurve);
            COMPARE_NEAR(groin.distance({4.0001, 2, 8}, {0, way.y, way.x}), 4, trueCurve);
            COMPARE_NEAR(dome.distance(centre, rotationAbout(up, degrees * 13) * way), 4, trueCurve);
            COMPARE_NEAR(bridge.distance({8, 0, 8}, way), 4, trueCurve);
        }
        COMPARE_NEAR(dome.distance({4.3, 0, 4.3}, up), 2, 1e-5);
        COMPARE_NEAR(bridge.distance({5, 5.5, 5}, -up), 1, 1e-5);
    }

    void aSmoothPillarIsRoundHoweverFewItsCells() {
        for (const int cells : {1, 2, 6}) {
            Outdoors level(hall(0.5) + QString("shape pillar 13 13 %1 %1 -smooth 1").arg(cells));
            const Vec3 middle(6.5 + cells / 4.0, 1, 6.5 + cells / 4.0);
            for (int degrees = 0; degrees < 360; degrees += 11) {
                COMPARE_NEAR(level.distance(middle + heading(degrees) * 2.4, -heading(degrees)), 2.4 - cells / 4.0,
                             trueCurve);
            }
        }
    }

    void aSkylightInASmoothShapeHasTheOutlineOfItsCells() {
        for (const QString kind : {"dome", "vault", "groin"}) {
            Outdoors level(hall(0.5) + "shape " + kind + " {*}$area -rise 3 -smooth 1");
            const double before = level.distance({6.49, 1, 7.2}, up);
            level.tcl("cells set 13 13 3 2 -sky 1");
            COMPARE_NEAR(level.distance({6.49, 1, 7.2}, up), before, 1e-6);
            for (double z = 6.51; z < 7.5; z += 0.07) {
                COMPARE_NEAR(level.distance({7, 5.99, z}, -east), 0.5, 1e-6);
            }
        }
    }

    void theCellsKeepTheCoarseFormAndCanStillBeEdited() {
        Outdoors coarse(hall(0.5) + "shape vault {*}$area -span x -rise 3");
        Outdoors smooth(hall(0.5) + "shape vault {*}$area -span x -rise 3 -smooth 1");
        QVERIFY(smooth.world().cellsThatDifferFrom(coarse.world()).empty());
        QVERIFY(smooth.distance({4.2, 1, 8}, up) > coarse.distance({4.2, 1, 8}, up) + 0.1);
        for (Outdoors* level : {&coarse, &smooth}) {
            level->tcl("corners raise 12 12 1 1 ceiling 0.25");
        }
        QCOMPARE(smooth.distance({4.2, 1, 8}, up), coarse.distance({4.2, 1, 8}, up));
    }

    /// On every triangle of a curve, a metre of stone takes half an image, and the shading normals are the true ones.
    void bricksAndShadingFollowACurve_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<Vec3>("axis"); // 1 for the direction along which it is straight.
        QTest::newRow("vault") << hall(2) + "shape vault {*}$area -span x -from 6 -to 6 -rise 4 -smooth 1"
                               << Vec3(0, 0, 1);
        QTest::newRow("dome") << hall(2) + "shape dome {*}$area -from 6 -to 6 -rise 4 -smooth 1" << Vec3();
        QTest::newRow("wall") << "wall add {12 8 4 8} -arcs 180" << up;
        QTest::newRow("pillar") << "shape pillar 12 12 8 8 -smooth 1" << up;
    }

    void bricksAndShadingFollowACurve() {
        QFETCH(QString, script);
        QFETCH(Vec3, axis);
        const Masonry masonry(Outdoors(script).world());
        int curved = 0;
        for (const Facet& facet : masonry.bodies()[0]->opaque.facets()) {
            const FacetReader reader(facet);
            curved += facet.isCurved() ? 1 : 0;
            for (qsizetype index = 0; index < facet.points.size() && facet.isCurved(); ++index) {
                const Vec3& point = facet.points[index];
                const Vec3 way = facet.points[(index + 1) % facet.points.size()] - point;
                COMPARE_NEAR(glm::length(reader.textureAt(point + way) - reader.textureAt(point)) / glm::length(way),
                             0.5, 0.03);
                const Vec3 radial = glm::normalize((point - Vec3(8, 2, 8)) * (1.0 - axis));
                QVERIFY(glm::length(glm::cross(glm::normalize(reader.normalAt(point)), radial)) < 0.005);
            }
        }
        QVERIFY(curved > 30);
    }

    void buildingsAreCopiedAndMirroredWithTheirCells() {
        Outdoors level("wall add {2 2 7 2 7 5} -arcs {0 60}; opening add 3 1 2 -count 2 -height 1; roof add 4 4 10 6 "
                       "-kind shed -ridge z\n"
                       "spiral add 10 0 4; solid make wedge 3 0 7 -yaw 20; moulding add {2 1 9  6 1 9}");
        level.tcl("piece put 36 0 [piece get 0 0 28 24] -mirror 1");
        for (const CellPos at : CellRect{1, 1, 40, 32}) {
            const Vec2 spot = at.point() * 0.313;
            COMPARE_NEAR(level.heightAt(32 - spot.x, spot.y), level.heightAt(spot.x, spot.y), 1e-4);
            const double height = spot.y / 3;
            QCOMPARE(snapped(std::min(level.distance({32 - spot.x, height, 0.1}, -north), 99.0)),
                     snapped(std::min(level.distance({spot.x, height, 0.1}, -north), 99.0)));
        }
    }

    void problemsNameMasonryThatCannotBeSeen() {
        Outdoors level(
            "cells solid 0 0 10 10; solid make box 2 0 2; wall add {10 10 14 10} -top 70; light add point 12 1 10");
        for (const char* kind : {"masonry-in-rock", "over-the-sky", "light-in-masonry"}) {
            VERIFY_CONTAINS(level.tcl("world check"), kind);
        }
        level.tcl("world sky 71");
        QVERIFY(!level.tcl("world check").contains("over-the-sky"));
    }

    void aStairwellGoesThroughOneSlabOrAFloorOfMasonry() {
        Outdoors level(
            "slab add 4 4 8 8 -bottom 2 -top 2.25; slab add 4 4 8 8 -bottom 5 -top 5.25; slab remove 6 6 2 2 -at 5.25\n"
            "wall add {12 12 18 12 18 18 12 18 12 12} -bottom 3 -top 6 -floor 1; opening add 15 3 16 -pitch -90 -width "
            "1 -height 2");
        COMPARE_NEAR(level.heightAt(3.5, 3.5), 2.25, 1e-6);
        COMPARE_NEAR(level.heightAt(15, 14.1), 0, 1e-6);
        COMPARE_NEAR(level.heightAt(15, 13.9), 3, 1e-6);
    }
};

QTEST_GUILESS_MAIN(BuildingTest)
#include "building_test.moc"
