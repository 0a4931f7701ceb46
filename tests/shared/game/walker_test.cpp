#include "game/runs/replay.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"
#include "world/spans.h"

using namespace corbel;

class WalkerTest : public QObject {
    Q_OBJECT

    /// In a hall 20 m long, from x = 1 and facing along it.
    static Vec3 after(const QString& script, const QString& input) {
        Walker walker =
            Walker::spawn(built("cells open 0 0 40 20 -floor 0 -ceiling 9\n" + script), {1, 0, 5}, -90).value();
        play(parseReplay(input, "input").value(), walker);
        return walker.feet();
    }

private Q_SLOTS:
    void theEyeStartsAtNineTenthsOfTheBody() {
        const Vec3 eye = Walker::spawn(built("cells open 0 0 8 8 -floor 1 -ceiling 5"), {2, 1, 2}, 0)->camera().eye;
        COMPARE_NEAR(eye, Vec3(2, 1 + 0.9 * 1.8, 2), 1e-9);
    }
    void walksAtItsSpeedInEveryDirection() {
        COMPARE_NEAR(after("", "2 forward"), Vec3(10, 0, 5), 1e-6);
        COMPARE_NEAR(after("", "1 forward right"), Vec3(1, 0, 5) + Vec3(1, 0, 1) * 4.5 / std::sqrt(2), 1e-6);
        COMPARE_NEAR(after("world set player-speed 2", "1 forward yaw=0"), Vec3(1, 0, 3), 1e-6);
    }

    void stopsItsRadiusFromAWall() { COMPARE_NEAR(after("", "9 forward"), Vec3(19.7, 0, 5), 0.001); }

    void slidesAlongAWall() {
        COMPARE_NEAR(after("", "3 forward yaw=-45"), Vec3(1 + 13.5 / std::sqrt(2), 0, 0.3), 0.01);
    }

    void slidesAlongADiagonal() {
        const Vec3 feet = after("cells diagonal 4 0 20 20 ne", "2 forward"); // The wall is x - z = 2.
        const double contact = 7 - 0.3 * std::sqrt(2);
        const double along = (10 - contact) / 2;
        COMPARE_NEAR(feet, Vec3(contact + along, 0, 5 + along), 0.02);
    }

    void climbsStepsUpToTheLimit() {
        COMPARE_NEAR(after("cells raise 10 0 30 20 floor 0.35", "2 forward"), Vec3(10, 0.35, 5), 0.01);
        COMPARE_NEAR(after("cells raise 10 0 30 20 floor 0.36", "2 forward"), Vec3(4.7, 0, 5), 0.01);
    }

    void climbsSlopesUpToTheLimit() {
        const QString slope = "shape ramp 10 0 4 20 -along x -from 0 -to %1; cells raise 14 0 26 20 floor %1";
        COMPARE_NEAR(after(slope.arg(2 * std::tan(glm::radians(45.5))), "3 forward").y, 2.035, 0.001);
        QVERIFY(after(slope.arg(2 * std::tan(glm::radians(48.0))), "3 forward").x < 5.1);
    }

    void fallsAsGravitySays() {
        Walker walker = Walker::spawn(built("cells open 0 0 8 8 -floor 0 -ceiling 9"), {2, 6, 2}, 0).value();
        play(parseReplay("0.5", "input").value(), walker);
        COMPARE_NEAR(walker.feet().y, 6 - WorldSettings().gravity * 0.5 * 0.5 / 2, 1e-6);
    }

    void jumpsOntoALedgeBelowItsJumpHeight() {
        COMPARE_NEAR(after("cells raise 10 0 30 20 floor 0.9", "1 forward\n0.1 forward jump\n1 forward").y, 0.9, 1e-6);
        COMPARE_NEAR(after("cells raise 10 0 30 20 floor 1.1", "3 forward jump\n1").y, 0, 1e-6);
    }

    void needsHeadroomAndWidth() {
        QVERIFY(after("slab add 10 0 2 20 -bottom 1.8 -top 3", "2 forward").x > 9.9);
        COMPARE_NEAR(after("slab add 10 0 2 20 -bottom 1.75 -top 3", "2 forward").x, 4.7, 0.01);
        QVERIFY(after("cells solid 10 0 1 9; cells solid 10 11 1 9", "2 forward").x > 9.9);
        QVERIFY(after("cells solid 10 0 1 10; cells solid 10 11 1 9", "2 forward").x < 5);
        COMPARE_NEAR(after("cells set 10 0 1 20 -clip 1", "2 forward").x, 4.7, 0.01);
    }

    void crossesAPitOnASlab() {
        COMPARE_NEAR(after("cells raise 10 0 20 20 floor -4; slab add 10 8 20 4 -bottom -0.25 -top 0", "2 forward"),
                     Vec3(10, 0, 5), 1e-6);
    }

    void aRandomWalkerNeverEndsUpInsideRock() {
        for (int seed = 0; seed < 20; ++seed) {
            const World world = randomWorld(seed);
            Random random(seed);
            Walker walker = Walker::spawn(world, randomAirPoint(world, random), 0).value();
            Input input;
            for (int step = 0; step < 6000; ++step) {
                if (step % 40 == 0) {
                    input = {.forward = random.chance(0.9), .left = random.chance(0.2), .jump = random.chance(0.3)};
                    walker.turn(random.real(-90, 90), 0);
                }
                walker.step(input);
                const std::optional<Gap> gap = gapAround(world, walker.feet());
                QVERIFY2(gap && gap->ceiling >= walker.feet().y + 1.799,
                         qPrintable(QString("seed %1 at %2").arg(seed).arg(shown(walker.feet()))));
            }
        }
    }

    void aBadReplayGetsItsLineAndCause() {
        VERIFY_CONTAINS(errorOf(parseReplay("1 forward\n\n2 fly", "r")), "line 3: “fly”");
        VERIFY_CONTAINS(errorOf(parseReplay("nan forward", "r")), "not a number");
        VERIFY_CONTAINS(errorOf(parseReplay("-1", "r")), "negative");
        VERIFY_CONTAINS(errorOf(parseReplay("1e12", "r")), "at most 3600");
    }
};

QTEST_GUILESS_MAIN(WalkerTest)
#include "walker_test.moc"
