// Actors find their way round each other, over solids and props, and by lifts.
#include "formats/world_file.h"
#include "support/checks.h"
#include "support/played.h"

using namespace corbel;

namespace {

const QString walkers =
    "proc walker {name x y z gx gy gz} {\n"
    "entity add actor $x $y $z -name $name -attributes {hostile 0} -targets [entity add waypoint $gx $gy $gz] }\n";

} // namespace

class DetoursTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anActorFindsTheGateToItsCurve() {
        const QString yard = "cells open 0 0 40 40 -floor 0 -ceiling 5; entity add player-start 2 0 2\n"
                             "wall add {0 10 14 10} -top 1.5 -thickness 0.2\n"
                             "set guard [entity add actor 10 0 8 -name Guard -attributes {hostile 0}]\n"
                             "entity patrol $guard [curve make curve 7 0 11.5 6 1 0]\n";
        Played played(yard);
        played.play("11");
        COMPARE_NEAR(played.at("Guard").z, 11.5, 0.4);
        QVERIFY(played.at("Guard").x < 10.5);

        Played asOfOld(yard + "world set actor-detours 0");
        asOfOld.play("11");
        QVERIFY(asOfOld.at("Guard").z < 10);
    }

    void oneGoesRoundAnotherWhoStandsAgainstItsRightHandWall() {
        Played played(
            walkers +
            "cells open 0 0 40 3 -floor 0 -ceiling 3; entity add player-start 10 0 1.2; walker A 2 0 1.2 18 0 1.2");
        played.play("18");
        COMPARE_NEAR(played.at("A"), Vec3(18, 0, 1.2), 0.5);
    }

    void twoFilesPassEachOtherInACorridor() {
        QString script =
            walkers + "cells open 0 0 60 4 -floor 0 -ceiling 3; cells open 0 10 4 4; entity add player-start 1 0 6\n";
        for (int index = 0; index < 4; ++index) {
            script += QString("walker E%1 %2 0 1 %3 0 1; walker W%1 %3 0 1 %2 0 1\n")
                          .arg(index)
                          .arg(2 + 1.5 * index)
                          .arg(22 + 1.5 * index);
        }
        Played played(script);
        played.play("45");
        for (int index = 0; index < 4; ++index) {
            COMPARE_NEAR(played.at(QString("E%1").arg(index)), Vec3(22 + 1.5 * index, 0, 1), 0.7);
            COMPARE_NEAR(played.at(QString("W%1").arg(index)), Vec3(2 + 1.5 * index, 0, 1), 0.7);
        }
    }

    void oneGoesUpARampOfSolidsAndOverAPropThatBridgesAPit() {
        Played played(
            walkers +
            "cells open 0 0 40 8 -floor 0 -ceiling 7; cells raise 16 0 24 8 floor 2; cells raise 24 0 6 8 floor -5\n"
            "solid add {3 0 0 3 0 1.5 8 0 0 8 0 1.5 8 2 0 8 2 1.5}; entity add prop 13.5 1.9 3 -size {3.4 0.2 1.2}\n"
            "entity add player-start 0.5 0 3.5; walker A 2 0 3 18 2 1");
        played.play("25");
        COMPARE_NEAR(played.at("A"), Vec3(18, 2, 1), 0.5);
    }

    void oneTakesALift_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<bool>("goesUp");
        for (const char* moves : {"ride", "always"}) {
            QTest::addRow("%s, up", moves) << moves << true;
            QTest::addRow("%s, down", moves) << moves << false;
        }
    }
    void oneTakesALift() {
        QFETCH(QString, moves);
        QFETCH(bool, goesUp);
        const QString script =
            walkers +
            QString("cells open 0 0 40 8 -floor 0 -ceiling 9; cells raise 20 0 20 8 floor 4\n"
                    "entity add player-start 0.5 0 0.5; entity add lift 9 0 2 -attributes {travel 3.8 moves %1}\n"
                    "walker A %2\n")
                .arg(moves, goesUp ? "3 0 2 17 4 2" : "17 4 2 3 0 2");
        const Vec3 goal = goesUp ? Vec3(17, 4, 2) : Vec3(3, 0, 2);
        Played played(script);
        played.play("35");
        COMPARE_NEAR(played.at("A"), goal, 0.5);
        Played asReleased(script + "world set actor-detours 0");
        asReleased.play("35");
        COMPARE_NEAR(asReleased.at("A").y, 4 - goal.y, 0.3);
    }

    void oneKeepsOutOfDeepWater() {
        Played played(walkers +
                      "cells open 0 0 40 16 -floor 0 -ceiling 6; shape ramp 10 0 8 10 -along x -from 0 -to -2\n"
                      "shape ramp 18 0 8 10 -along x -from -2 -to 0; water add 10 0 16 10 -level -0.1\n"
                      "entity add player-start 0.5 0 7; walker A 2 0 1 18 0 1");
        for (int second = 0; second < 25; ++second) {
            played.play("1");
            QVERIFY(played.at("A").y > -0.1 - 0.7 * 1.8 - 0.2);
        }
        COMPARE_NEAR(played.at("A"), Vec3(18, 0, 1), 0.5);
    }

    void aReleasedLevelKeepsItsActorsAsTheyWere() {
        QVERIFY(!loadWorld(CORBEL_SOURCE "/tests/shared/formats/version-2.corbel")->settings().actorDetours);
    }
};

QTEST_GUILESS_MAIN(DetoursTest)
#include "detours_test.moc"
