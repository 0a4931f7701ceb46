// The built-in classes. Positions follow from the player's radius of 0.3 m and speed of 4.5 m/s.

#include "core/random.h"
#include "support/checks.h"
#include "support/played.h"
#include "world/spans.h"

using namespace corbel;

namespace {

/// From x = 2 to 22 m, 2 m wide around z = 5 and 3 m high. The player looks along it from x = 3.
const QString corridor = "cells open 4 8 40 4 -floor 0 -ceiling 3; entity add player-start 3 0 5 -yaw -90\n";
/// From 2 to 22 m each way, and 8 m high.
const QString hall = "cells open 4 4 40 40 -floor 0 -ceiling 8; entity add player-start 3 0 5 -yaw -90\n";

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoorBlocksUntilItIsUsedFromWithinTwoMetres() {
        Played played(corridor + "door add 20 8 1 4 -name D");
        played.play("1.1 forward\n0.1 use\n2"); // 2.05 m from it.
        COMPARE_NEAR(played.at("D").y, 0, 1e-9);
        played.play("2 forward");
        COMPARE_NEAR(played.at().x, 9.7, 0.002);
        played.play("0.1 use\n1.5\n1 forward");
        COMPARE_NEAR(played.at().x, 14.2, 0.01);
        played.play("8");
        COMPARE_NEAR(played.at("D").y, 0, 1e-9);
        QCOMPARE(played.errors, "");
    }

    void aClipStartsInTheStepThatChoseItWhetherOrNotThatIsDrawn() {
        Played played(corridor + "entity add switch 6 0 5 -name S");
        played.play("1.5");
        played.tcl("thing send [game find S] use");
        played.play("2");
        const Stage stage = played.game().stage();
        QCOMPARE(stage.playbacks.size(), 1U);
        const Playback& playback = stage.playbacks.begin()->second;
        QCOMPARE(playback.previousClip, "off");
        QCOMPARE(playback.clip, "on");
        QCOMPARE(playback.start, 1.5);
    }

    void aDoorOpensOnlyInItsOwnWay_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("passes");
        QTest::newRow("near") << "door add 20 8 1 4 -opens near" << true;
        QTest::newRow("no link") << "door add 20 8 1 4 -opens trigger" << false;
        QTest::newRow("volume") << "entity add trigger 6 0 5 -targets [door add 20 8 1 4 -opens trigger]" << true;
        QTest::newRow("locked") << "door add 20 8 1 4 -key brass" << false;
        QTest::newRow("key") << "door add 20 8 1 4 -key brass; entity add key 6 0 5" << true;
        QTest::newRow("another key") << "door add 20 8 1 4 -key iron; entity add key 6 0 5" << false;
    }
    void aDoorOpensOnlyInItsOwnWay() {
        QFETCH(QString, script);
        QFETCH(bool, passes);
        Played played(corridor + script);
        played.play(script.contains("near") ? "8 forward" : "8 forward use");
        COMPARE_NEAR(played.at().x, passes ? 21.7 : 9.7, 0.002);
        QCOMPARE(played.errors, "");
    }

    void aSwitchAndATargetWorkTheirLinks() {
        Played played(corridor +
                      "entity add switch 4.2 0 5 -targets [door add 20 8 1 4 -opens trigger -name A]\n"
                      "entity add target 15 0 5 -yaw 90 -targets [door add 40 8 1 4 -opens trigger -name B]");
        played.play("0.1 fire pitch=-1\n1.5");
        COMPARE_NEAR(played.at("B").y, 0, 1e-9); // The first door took the shot.
        played.play("0.1 use\n1.5\n0.1 fire\n1.5");
        QVERIFY(played.at("A").y > 2.9);
        QVERIFY(played.at("B").y > 2.9);
    }

    void aLiftCarriesThePlayerAndACrate() {
        Played played(hall + "entity add lift 5 0 5 -size {3 0.2 4} -attributes {travel 4}\n"
                             "entity add crate 5 0.2 6.3 -name C");
        played.play("0.45 forward\n4");
        COMPARE_NEAR(played.at().y, 4.2, 1e-6);
        COMPARE_NEAR(played.at("C").y, 4.2, 1e-6);
    }

    void aLiftTurnsBackRatherThanCrush() {
        Played played(corridor + "entity add lift 5 0 5 -attributes {travel 5}");
        played.play("0.45 forward");
        double highest = 0;
        for (int step = 0; step < 600; ++step) {
            played.game().step({});
            highest = std::max(highest, played.at().y);
        }
        COMPARE_NEAR(highest, 3 - 1.8, 0.02);
    }

    void noMoverPushesABodyIntoRock() {
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Played played("cells open 4 8 10 6 -floor 0 -ceiling 3; entity add player-start 3 0 5\n"
                          "entity add crate 6 0 6 -name C; entity add prop 5 0 5 -size {1 1.5 1} -name M");
            for (int move = 0; move < 14; ++move) {
                played.tcl(QString("thing move [game find M] %1 %2 %3 -speed %4")
                               .arg(random.real(1, 8))
                               .arg(random.real(-2, 2.5))
                               .arg(random.real(3, 8))
                               .arg(random.real(1, 12)));
                played.session.turn({random.real(0, 360), 0});
                const Input input{.forward = random.chance(0.5), .jump = random.chance(0.3)};
                for (int step = 0; step < 80; ++step) {
                    played.game().step(input);
                    const Vec3 feet = played.game().player().entity.position;
                    QVERIFY2(feet == glm::clamp(feet, Vec3(2.299, -0.001, 4.299), Vec3(6.701, 1.201, 6.701)),
                             qPrintable(shown(feet)));
                }
                const Vec3 crate = played.at("C");
                QCOMPARE(crate, glm::clamp(crate, Vec3(2.399, -0.001, 4.399), Vec3(6.601, 2.201, 6.601)));
            }
        }
    }

    void aCrateIsPushedUpToTheWall() {
        Played played(corridor + "entity add crate 18 0 5 -name C");
        played.play("8 forward");
        COMPARE_NEAR(played.at("C"), Vec3(21.6, 0, 5), 0.01);
        COMPARE_NEAR(played.at().x, 20.9, 0.01);
    }

    void twoTeleportersDoNotThrowThePlayerBack() {
        Played played(corridor + "set a [entity add teleporter 5 0 5]\n"
                                 "entity link $a [entity add teleporter 20 0 5 -yaw 90 -targets $a]");
        played.play("0.29 forward\n2");
        COMPARE_NEAR(played.at(), Vec3(20, 0, 5), 0.1);
        QCOMPARE(played.game().camera().yaw, 90);
    }

    void aHazardKillsAndThePlayerComesBackAtTheCheckpoint() {
        Played played(corridor + "entity add trigger 6 0 5 -attributes {checkpoint 1}; entity add hazard 21 0 5");
        played.play("4.2 forward\n1");
        COMPARE_NEAR(played.game().state.health, 100 - 40 * (5.2 - 16.7 / 4.5), 10);
        played.play("4");
        QCOMPARE(played.game().state.deaths, 1);
        QCOMPARE(played.game().state.health, 100);
        COMPARE_NEAR(played.at(), Vec3(6, 0, 5), 1e-6);
    }

    void healthIsLeftForWhoeverNeedsIt() {
        Played played(corridor + "entity add health 5 0 5");
        played.play("1 forward\nrun thing hurt $player 60\n1 back");
        QCOMPARE(played.game().state.health, 65);
        QCOMPARE(played.tcl("game find -class health"), "");
    }

    void aShotLeavesAMarkOnTheWallThatStopsAtItsEdge() {
        Played played(corridor);
        played.play(QString("0.1 fire yaw=0 pitch=%1").arg(glm::degrees(std::atan(-1.59))));
        const std::vector<ShotMarkVertex> marks = played.game().stage().shotMarks;
        QVERIFY(!marks.empty());
        for (const ShotMarkVertex& vertex : marks) {
            COMPARE_NEAR(Vec3(vertex.position), Vec3(3, 0.03, 4), 0.12);
            QVERIFY(vertex.position.y >= -1e-5);
        }
    }

    void anActorFindsItsWayOverABridgeAndUnderIt() {
        Played played(hall +
                      "shape ramp 10 20 10 4 -along x -from 0 -to 2.5; slab add 20 20 16 4 -bottom 2.25 -top 2.5\n"
                      "set top [entity add waypoint 16 2.5 11 -attributes {pause 3}]\n"
                      "entity link $top [entity add waypoint 16 0 11]\n"
                      "entity add actor 16 0 14 -name A -targets $top -attributes {hostile 0 speed 3}");
        played.play("1");
        QCOMPARE(played.tcl("thing get [game find A] clip"), "walk");
        for (int tenth = 0; tenth < 200 && played.tcl("thing get [game find A] clip") == "walk"; ++tenth) {
            played.play("0.1");
        }
        COMPARE_NEAR(played.at("A"), Vec3(16, 2.5, 11), 0.45);
        played.play("20");
        COMPARE_NEAR(played.at("A"), Vec3(16, 0, 11), 0.45);
        QCOMPARE(played.errors, "");
    }

    void anActorChasesOnSightAndFallsToTwoShots() {
        Played played(corridor + "entity add actor 10 0 5 -yaw 90 -name A");
        played.play("4");
        COMPARE_NEAR(played.at("A").x, 3 + 1.1, 0.05);
        QVERIFY(played.game().state.health < 100);
        played.play("1 forward");
        COMPARE_NEAR(glm::distance(played.at("A"), played.at()), 0.6, 0.002);
        played.play("0.5 fire\n1 forward");
        QCOMPARE(played.tcl("thing get [game find A] clip"), "fallen");
        QVERIFY(played.at().x > 7);
    }

    void anActorOpensADoorButNotALockedOne() {
        for (const QString key : {"{}", "iron"}) {
            Played played(corridor +
                          "entity add actor 20 0 5 -name A -attributes {hostile 0 speed 3} -targets "
                          "[entity add waypoint 7 0 5]; door add 24 8 1 4 -key " +
                          key);
            played.play("12");
            QCOMPARE(played.at("A").x < 12, key == "{}");
        }
    }

    void noclipGoesThroughWallsAndLandsInTheOpen() {
        Played played(corridor);
        played.play("run player noclip 1\n1 forward yaw=0");
        COMPARE_NEAR(played.game().camera().eye.z, 5 - 9, 0.01);
        played.play("run player noclip 0\n0.5");
        QVERIFY(gapAround(played.game().world, played.at()));
    }

    void motionIsInterpolatedBetweenSteps() {
        Played played(corridor + "entity add lift 10 0 5 -attributes {moves always wait 0 speed 1.2}");
        played.play("0.5 forward");
        const Game& game = played.game();
        COMPARE_NEAR(game.stage(1).entities[0].position.y - game.stage(0.25).entities[0].position.y, 0.75 * 0.01, 1e-9);
        COMPARE_NEAR(game.camera(1).eye.x - game.camera(0.5).eye.x, 4.5 / 240, 1e-9);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
