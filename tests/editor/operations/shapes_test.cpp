#include "game/walkability.h"
#include "support/checks.h"
#include "support/scripted.h"
#include "world/spans.h"

#include <numbers>

using namespace corbel;

class ShapesTest : public QObject {
    Q_OBJECT

    static World hall(const QString& script) { return built("cells open 0 0 40 40 -floor 0 -ceiling 6\n" + script); }

    static double roofAt(const World& world, double x, double z) {
        return gapsAt(world, Vec2(x, z) * world.cellSize())[0].ceiling;
    }

    static bool allReachable(const World& world) {
        return std::ranges::all_of(findWalkability(world).floors,
                                   [](const auto& floor) { return floor.verdict == Walkability::Verdict::Reachable; });
    }

private Q_SLOTS:
    void aRampRunsFromEdgeToEdge() {
        Scripted scripted(hall("shape ramp 2 2 3 4 -along z -from 1 -to 0"));
        QCOMPARE(scripted.tcl("dict get [cell get 3 2] floor-corners"), "1.0 1.0 0.75 0.75");
        QCOMPARE(scripted.tcl("dict get [cell get 3 5] floor-corners"), "0.25 0.25 0.0 0.0");
    }

    void stairsHaveOneStepARow() {
        QCOMPARE(Scripted(hall("shape stairs 2 2 4 2 -along x -from 0 -to 1"))
                     .tcl("lmap x {2 3 4 5} {dict get [cell get $x 2] floor}"),
                 "0.25 0.5 0.75 1.0");
    }

    void anArchIsHalfAnEllipse() {
        const World world = hall("shape arch 4 4 10 2 -span x -rise 1.5");
        for (int x = 4; x < 14; ++x) {
            COMPARE_NEAR(roofAt(world, x, 5), 4.5 + 1.5 * std::sqrt(1 - std::pow((x - 9) / 5.0, 2)), 0.001);
        }
    }

    void aPointedArchIsTwoArcsCentredOnEachOthersFeet() {
        const World world = hall("shape arch 0 0 8 2 -span x -profile pointed -rise [expr {2 * sqrt(3)}]");
        for (int x = 0; x <= 4; ++x) {
            COMPARE_NEAR(std::hypot(4 - x * 0.5, roofAt(world, x, 1) - (6 - 2 * std::sqrt(3))), 4, 0.002);
        }
    }

    void aDomeIsASphereAndAGroinTheHigherOfTwoCylinders() {
        const World dome = hall("shape dome 0 0 12 12 -rise 3");
        const World groin = hall("shape groin 0 0 12 12 -rise 3");
        for (const CellPos point : CellRect{2, 2, 9, 9}) {
            const Vec2 offset = glm::abs(point.point() - 6.0) / 2.0;
            COMPARE_NEAR(glm::length(atHeight(offset, roofAt(dome, point.x, point.z) - 3)), 3, 0.001);
            COMPARE_NEAR(std::hypot(std::min(offset.x, offset.y), roofAt(groin, point.x, point.z) - 3), 3, 0.001);
        }
    }

    void aRoundPillarHasTheAreaOfItsCircle() {
        const World world = hall("shape pillar 4 4 16 16");
        double area = 0;
        for (const CellPos pos : CellRect{0, 0, 40, 40}) {
            if (world.cell(pos).solid()) {
                area += 1;
            } else if (world.cell(pos).split()) {
                area += 0.5;
            }
        }
        COMPARE_NEAR(area, std::numbers::pi * 64, 10);
    }

    void endsMeetTheirNeighbours() {
        for (const QString kind : {"ramp", "stairs"}) {
            QVERIFY(allReachable(built("cells open 0 0 4 4 -floor 1.5 -ceiling 6; cells open 4 0 12 4 -floor 0; entity "
                                       "add player-start 1 1.5 1\n"
                                       "shape " +
                                       kind + " 4 0 6 4")));
        }
        Scripted scripted(hall("cells raise 10 0 8 40 floor -3; cells raise 18 0 9 40 floor 1; shape bridge 10 5 8 3"));
        QCOMPARE(scripted.tcl("dict get [lindex [dict get [cell get 10 6] slabs] 0] top-corners"),
                 "0.0 0.125 0.125 0.0");
        QCOMPARE(scripted.tcl("dict get [lindex [dict get [cell get 17 6] slabs] 0] top-corners"),
                 "0.875 1.0 1.0 0.875");
    }

    void changingAShapeIsLikeBuildingItThatWay() {
        for (const auto& [shape, change] :
             {std::pair<QString, QString>("arch 4 4 8 6 -span x -rise 1", "-rise 2 -profile pointed"),
              {"ramp 4 4 8 6 -along x -from 0 -to 1", "-to 2"},
              {"bridge 4 4 8 6 -along x -from 3 -to 3", "-rise 1 -to 4"},
              {"pillar 4 4 8 8", "-profile octagonal"}}) {
            QVERIFY2(hall("shape set [shape " + shape + "] " + change) == hall("shape " + shape + ' ' + change),
                     qPrintable(shape));
        }
    }

    void aHandEditDetachesAShapeButPaintDoesNot() {
        Scripted scripted(hall("shape arch 4 4 8 6 -span x -rise 1"));
        QCOMPARE(scripted.tcl("cells paint 0 0 20 20 all brick/red; cells raise 5 5 1 1 floor 1; shape list"), "1");
        QCOMPARE(scripted.tcl("cells raise 5 5 1 1 ceiling 0.1; shape list"), "");
    }

    void aCorridorJoinsRoomsAtAnyHeightAndBearing() {
        for (const double height : {0.0, 0.75, -2.0, 3.5}) {
            for (const CellPos room : {CellPos{44, 26}, {2, 24}, {25, 50}, {48, 2}, {4, 50}}) {
                const World world =
                    built(QString("cells open 24 24 10 10 -floor 0 -ceiling 4; entity add player-start 14 0 14\n"
                                  "cells open %1 %2 10 10 -floor %3 -ceiling %4; corridor add 29 29 %5 %6")
                              .arg(room.x)
                              .arg(room.z)
                              .arg(height)
                              .arg(height + 4)
                              .arg(room.x + 5)
                              .arg(room.z + 5));
                QVERIFY2(allReachable(world), qPrintable(QString("%1 m at %2 %3").arg(height).arg(room.x).arg(room.z)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ShapesTest)
#include "shapes_test.moc"
