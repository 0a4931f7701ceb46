// Running, jumping, crouching, ladders and water, against the laws of motion and the level's measures.
#include "game/walkability.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

/// A hall along z = 2 m that is 20 m long, with the start at its west end.
const QString hall = "cells open 0 0 40 8 -floor 0 -ceiling 9; entity add player-start 1 0 2 -yaw -90\n";
const QString ledge = "cells raise 20 0 20 8 floor 4\n";
const QString pool = "cells raise 10 0 14 8 floor -3; water add 10 0 14 8 -level %1\n";

Walkability::Verdict verdictAtFarEnd(const QString& script) {
    const Walkability walkability = findWalkability(built(hall + script));
    return std::ranges::find(walkability.floors, CellPos{36, 4}, &Walkability::Floor::cell)->verdict;
}

} // namespace

class PosturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachGaitHasItsSpeed() {
        for (const auto& [keys, speed] :
             {std::pair("forward", 3.0), {"forward run", 8}, {"forward crouch run", 1.5}, {"stick=0,0.5", 1.5}}) {
            Played played(hall + "world set player-speed 3; world set player-run 8");
            played.play(QString("2 ") + keys);
            COMPARE_NEAR(played.at().x, 1 + 2 * speed, 0.01);
        }
    }

    void aJumpIsTheParabolaOfItsHeightAndGravity() {
        Played played(hall + "world set player-jump 2.5; world set gravity 5");
        played.play("0.1 jump\n0.9");
        COMPARE_NEAR(played.at().y, 2.5, 0.001); // It rises for sqrt(2 h / g).
        played.play("0.5");
        COMPARE_NEAR(played.at().y, 2.5 - 5 * 0.25 / 2, 0.001);
    }

    void itCrawlsThroughAVentAndStaysDownUntilThereIsRoom() {
        Played played(hall + "slab add 10 0 6 8 -bottom 1 -top 9");
        played.play("2 forward");
        COMPARE_NEAR(played.at().x, 4.7, 0.01);
        played.play("0.5 forward crouch\n0.5");
        QCOMPARE(played.tcl("player posture"), "crouching");
        QVERIFY(played.game().camera().eye.y < 1);
        played.play("2 forward\n0.5");
        QCOMPARE(played.tcl("player posture"), "standing");
        COMPARE_NEAR(played.game().camera().eye.y, 0.9 * 1.8, 0.01);
    }

    void aLadderIsClimbed_data() {
        QTest::addColumn<QString>("ladder");
        QTest::addColumn<QString>("look");
        QTest::newRow("looking up") << "9.9 0 2 -size {0.2 4 0.8}"
                                    << "pitch=60";
        QTest::newRow("looking at the wall") << "9.9 0 2 -size {0.8 4 0.2} -yaw 90"
                                             << "pitch=0";
        QTest::newRow("a deep volume that ends short") << "9.5 0 2 -size {1 3.8 1}"
                                                       << "pitch=45";
        QTest::newRow("one that stands proud") << "9.9 0 2 -size {0.2 5 0.8}"
                                               << "pitch=45";
    }
    void aLadderIsClimbed() {
        QFETCH(QString, ladder);
        QFETCH(QString, look);
        const QString script = ledge + "entity add ladder " + ladder;
        Played played(hall + script);
        played.play("2.8 forward " + look);
        QCOMPARE(played.tcl("player posture"), "climbing");
        const double height = played.at().y;
        played.play("1");
        QCOMPARE(played.at().y, height);
        played.play("3 forward");
        COMPARE_NEAR(played.at().y, 4, 1e-6);
        QVERIFY(played.at().x > 12);
        QCOMPARE(verdictAtFarEnd(script), Walkability::Verdict::Reachable);
    }

    void aLadderIsClimbedDownAndLeapedFrom() {
        Played played(hall + ledge + "entity add ladder 9.9 0 2 -size {0.2 4 0.8}");
        played.tcl("thing set $player -position {10.5 4 2}");
        played.play("1 back");
        QCOMPARE(played.tcl("player posture"), "climbing");
        COMPARE_NEAR(played.at().y, 2.1, 0.2);
        played.play("0.05 jump\n1.5");
        QCOMPARE(played.at().y, 0.0);
        QVERIFY(played.at().x < 9.6);
    }

    void aLadderInTheOpenHoldsWhoLooksUpAndLetsOthersPass() {
        Played played(hall + "entity add ladder 5 0 2 -size {0.5 4 0.5}");
        played.play("2 forward\n2 back\n1.7 forward pitch=50");
        QVERIFY(played.at().y > 2 && played.at().x < 5.6);
    }

    void aHatchIsClimbedThroughOffItsMiddle() {
        const QString script = "slab add 0 0 10 8 -bottom 3 -top 3.3; slab add 12 0 28 8 -bottom 3 -top 3.3\n"
                               "slab add 10 0 2 3 -bottom 3 -top 3.3; slab add 10 5 2 3 -bottom 3 -top 3.3\n"
                               "entity add ladder 5.9 0 2 -size {0.2 3.3 0.7}";
        Played played(hall + script);
        played.tcl("thing set $player -position {4 0 2.3}");
        played.play("3.5 forward pitch=45");
        COMPARE_NEAR(played.at().y, 3.3, 1e-6);
        QVERIFY(std::ranges::none_of(findWalkability(built(hall + script)).floors, [](const Walkability::Floor& floor) {
            return floor.verdict != Walkability::Verdict::Reachable;
        }));
    }

    void itFloatsWithItsEyesOutAndDivesWhereItLooks() {
        Played played(hall + pool.arg(-0.3));
        played.play("1.3 forward\n4");
        QCOMPARE(played.tcl("player posture"), "swimming");
        COMPARE_NEAR(played.game().camera().eye.y, -0.3 + (0.9 - 0.75) * 1.8, 0.01);
        played.play("1.2 forward pitch=-80");
        COMPARE_NEAR(played.at().y, -3, 0.01);
        played.play("1.2 jump");
        QVERIFY(played.game().camera().eye.y > -0.3);
    }

    void itClimbsOutWhereTheBankIsLowEnough() {
        for (const double bank : {0.1, 0.75, 0.9}) {
            Played played(hall + pool.arg(-bank));
            played.play("9 forward");
            const bool isOut = played.at().x > 19;
            QCOMPARE(isOut, bank < 0.45 * 1.8);
            QCOMPARE(verdictAtFarEnd(pool.arg(-bank)) == Walkability::Verdict::Reachable, isOut);
        }
    }

    // A running jump lasts 2 sqrt(2 h / g) and so covers 4.43 m. The body's rim adds its width of 0.6 m.
    void theOverlayKnowsWhichGapsCanBeJumped() {
        for (const int cells : {4, 8, 9, 11, 14}) {
            const QString script = QString("cells raise 10 0 %1 8 floor -6\n").arg(cells);
            const bool canBeJumped = cells * 0.5 < 5.03;
            Played played(hall + script);
            played.play("0.6 forward run\n0.1 forward run jump\n3 forward run");
            QCOMPARE(played.at().x > 19, canBeJumped);
            QCOMPARE(verdictAtFarEnd(script) == Walkability::Verdict::Reachable, canBeJumped);
            const Walkability walkability = findWalkability(built(hall + script));
            QCOMPARE(std::ranges::count(walkability.leaps, Move::Jump, &Walkability::Leap::move) > 0, canBeJumped);
        }
        QCOMPARE(verdictAtFarEnd("cells raise 10 0 14 8 floor -6; player preset platformer"),
                 Walkability::Verdict::Reachable);
        QCOMPARE(verdictAtFarEnd("cells raise 10 0 6 8 floor -6; player preset lifelike"),
                 Walkability::Verdict::Unreachable);
    }

    void theOverlayKnowsLedgesVentsAndThatNoJumpPassesALockedDoor() {
        using enum Walkability::Verdict;
        QCOMPARE(verdictAtFarEnd("cells raise 20 0 20 8 floor 0.95"), Reachable);
        QCOMPARE(verdictAtFarEnd("cells raise 20 0 20 8 floor 1.1"), Unreachable);
        QCOMPARE(verdictAtFarEnd("slab add 10 0 6 8 -bottom 1 -top 9"), Reachable);
        QCOMPARE(verdictAtFarEnd("slab add 10 0 6 8 -bottom 0.9 -top 9"), Unreachable);
        QCOMPARE(verdictAtFarEnd("cells raise 10 0 5 8 floor -2; door add 12 0 1 8 -key iron"), Unreachable);
    }

    void withoutAWeaponNothingIsShot() {
        Played played(hall + "world set player-weapon 0; entity add target 6 1.2 2 -name T");
        played.play("1 fire");
        QCOMPARE(played.game().state.firedAt, longAgo);
        QVERIFY(!played.game().stage().held);
    }
};

QTEST_GUILESS_MAIN(PosturesTest)
#include "postures_test.moc"
