// Heights, paint, the world's size and its problems.
#include "support/checks.h"
#include "support/scripted.h"
#include "world/faces.h"

using namespace corbel;

class CellsTest : public QObject {
    Q_OBJECT

    static QString floors(Scripted& scripted, const QString& cell) {
        return scripted.tcl("dict get [cell get " + cell + "] floor-corners");
    }

private Q_SLOTS:
    void aWeldedCornerTakesItsNeighboursAlong() {
        Scripted scripted(built("cells open 0 0 8 8; corners raise 2 2 1 1 floor 0.5 -points {3 3}; corners raise 5 5 "
                                "1 1 floor 1 -points {5 5} -weld 0"));
        QCOMPARE(floors(scripted, "2 2"), "0.0 0.0 0.5 0.0");
        QCOMPARE(floors(scripted, "3 3"), "0.5 0.0 0.0 0.0");
        QCOMPARE(floors(scripted, "5 5"), "1.0 0.0 0.0 0.0");
        QCOMPARE(floors(scripted, "4 4"), "0.0 0.0 0.0 0.0");
    }

    void aFloorStopsAtItsCeiling() {
        Scripted scripted(built("cells open 0 0 2 2 -floor 0 -ceiling 3; cells raise 0 0 1 1 floor 9"));
        QCOMPARE(floors(scripted, "0 0"), "3.0 3.0 3.0 3.0");
    }

    void smoothingHalvesAPeakAndFlatteningTakesTheMean() {
        Scripted scripted(
            built("cells open 0 0 9 9; corners raise 4 4 1 1 floor 1 -points {4 4}; cells smooth 1 1 6 6 floor"));
        QCOMPARE(floors(scripted, "4 4"), "0.5 0.125 0.0 0.125");
        scripted.tcl("cells flatten 2 2 5 4 floor");
        QCOMPARE(floors(scripted, "4 4"), "0.05 0.05 0.05 0.05");
    }

    void paintCoversEveryFaceInsideTheRectangleOrOnItsEdge() {
        const World world = built(
            "cells open 0 0 12 12; cells solid 4 4 1 1; cells raise 5 5 2 2 floor 1; cells raise 7 4 1 1 floor -1\n"
            "slab add 4 6 1 1 -bottom 1 -top 2; cells paint 4 4 3 3 all red");
        for (const CellPos pos : CellRect{0, 0, 12, 12}) {
            for (const FacePolygon& face : facesAround(world, pos)) {
                const bool inside = std::ranges::all_of(face.points, [](const Vec3& point) {
                    return std::min(point.x, point.z) >= 4 && std::max(point.x, point.z) <= 7;
                });
                QCOMPARE(world.materialName(face.finish.material) == "red", inside);
            }
        }
    }

    void oneFaceIsPaintedAloneAndAFloodStopsAtAStep() {
        Scripted scripted(built("cells open 0 0 8 8; cells raise 4 0 4 8 floor 0.25; face set 0 3 lower 3 -material a; "
                                "face set 1 1 floor -material b -flood 1"));
        QCOMPARE(scripted.tcl("selection material a; selection get"), "{0 3 1 1}");
        QCOMPARE(scripted.tcl("selection material b; selection get"), "{0 0 4 8}");
        QCOMPARE(scripted.tcl("material replace b a; material used"), "a plain/grid");
    }

    void resizingCarriesObjectsAndRefusesToCutOffCells() {
        Scripted scripted(built("cells open 10 10 4 4; light add point 6 1 6; shape ramp 10 10 2 2 -to 1"));
        VERIFY_CONTAINS(scripted.failure("world resize 12 12"), "cut off open cells");
        scripted.tcl("world resize 8 8 -shift-x -8 -shift-z -10");
        QVERIFY(scripted.world().openBounds() == CellRect(2, 0, 4, 4));
        QCOMPARE(scripted.tcl("list [dict get [light get 1] position] [dict get [shape get 2] area]"),
                 "{2.0 1.0 1.0} {{2 0 2 2}}");
    }

    void checkFindsEachKindOfProblem() {
        const QString kinds = "lmap problem [world check] {dict get $problem kind}";
        Scripted scripted(built("cells open 0 0 8 8"));
        QCOMPARE(scripted.tcl(kinds), "no-player-start");
        QCOMPARE(scripted.tcl("entity add player-start 1 0 1\n" + kinds), "");
        QCOMPARE(scripted.tcl("light add point 9 1 1; entity add marker 2 -1 2; cells paint 0 0 1 1 floor gone\n"
                              "cells open 20 20 8 8; cells open 8 0 8 8 -floor -2\n" +
                              kinds),
                 "light-in-rock entity-in-rock missing-material unreachable no-way-back");
    }
};

QTEST_GUILESS_MAIN(CellsTest)
#include "cells_test.moc"
