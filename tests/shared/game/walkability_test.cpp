#include "game/runs/replay.h"
#include "game/walkability.h"
#include "support/checks.h"
#include "support/random_world.h"
#include "support/scripted.h"

using namespace corbel;

class WalkabilityTest : public QObject {
    Q_OBJECT

    using Verdict = Walkability::Verdict;

    /// A hall with the start at its west end.
    static World hall(const QString& script) {
        return built("cells open 0 0 40 8 -floor 0 -ceiling 9; entity add player-start 1 0 2 -yaw -90\n" + script);
    }

    static Verdict verdictAt(const Walkability& walkability, CellPos cell) {
        return std::ranges::find(walkability.floors, cell, &Walkability::Floor::cell)->verdict;
    }

private Q_SLOTS:
    void agreesWithThePlayerOnEachObstacle_data() {
        QTest::addColumn<QString>("script");
        for (const char* height : {"0.35", "0.4", "0.95", "1.1", "-0.4", "-0.95", "-1.1", "-3"}) {
            QTest::addRow("step %s", height) << QString("cells raise 20 0 20 8 floor %1").arg(height);
        }
        for (const char* height : {"1", "2", "2.3", "-2", "-2.3"}) {
            QTest::addRow("ramp %s", height)
                << QString("shape ramp 16 0 4 8 -along x -from 0 -to %1; cells raise 20 0 20 8 floor %1").arg(height);
        }
        for (const char* height : {"0.95", "1", "1.8"}) {
            QTest::addRow("beam %s", height) << QString("slab add 20 0 1 8 -bottom %1 -top 5").arg(height);
        }
        QTest::newRow("wide gap") << "cells solid 20 0 1 3; cells solid 20 5 1 3";
        QTest::newRow("narrow gap") << "cells solid 20 0 1 4; cells solid 20 5 1 3";
        QTest::newRow("clip") << "cells set 20 0 1 8 -clip 1";
        QTest::newRow("bridge") << "cells raise 16 0 8 8 floor -4; slab add 16 3 8 2 -bottom -0.2 -top 0";
    }

    void agreesWithThePlayerOnEachObstacle() {
        QFETCH(QString, script);
        const World world = hall(script);
        Walker walker = Walker::spawn(world).value();
        const auto tryHard = [&](const QString& way) {
            play(parseReplay(QString("8 %1\n8 %1 jump run\n8 %1 crouch").arg(way), "input").value(), walker);
        };
        tryHard("forward");
        const bool arrives = walker.feet().x > 19;
        tryHard("back");
        const Verdict onceThere = walker.feet().x < 1 ? Verdict::Reachable : Verdict::NoWayBack;
        const Verdict expected = arrives ? onceThere : Verdict::Unreachable;
        QCOMPARE(verdictAt(findWalkability(world), {36, 4}), expected);
    }

    void noFloorThatARandomWalkerStandsOnIsCalledOutOfReach() {
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            QString script = "cells open 0 0 32 32 -floor 0 -ceiling 6; entity add player-start 8 0 8\n";
            for (int block = 0; block < 25; ++block) {
                script += QString("cells flatten %1 %2 4 4 floor -to %3\n")
                              .arg(random.integer(0, 7) * 4)
                              .arg(random.integer(0, 7) * 4)
                              .arg(random.integer(-3, 4) * 0.25);
            }
            const World world = built(script);
            const Walkability walkability = findWalkability(world);
            Walker walker = Walker::spawn(world).value();
            for (int step = 0; step < 12000; ++step) {
                walker.turn(step % 60 == 0 ? random.real(-120, 120) : 0, 0);
                walker.step({.forward = walker.grounded()});
                const CellPos cell = world.cellAt(walker.feet());
                if (walker.grounded() && toMm(walker.feet().y) == world.cell(cell).halves[0].floor.base) {
                    QVERIFY2(verdictAt(walkability, cell) <= Verdict::NoWayBack,
                             qPrintable(QString("seed %1 at %2").arg(seed).arg(shown(walker.feet()))));
                }
            }
        }
    }

    void aSurveyThatIsStoppedGivesUp() {
        QCOMPARE(findWalkability(hall(""), {}, false).floors.size(), 40U * 8);
        QVERIFY(findWalkability(hall(""), {}, true).floors.empty());
    }

    void marksTallStepsAndLowCeilings() {
        const Walkability walkability =
            findWalkability(hall("cells raise 20 0 20 8 floor 0.5; cells flatten 8 0 4 2 ceiling -to 0.9"));
        QCOMPARE(walkability.tallSteps.size(), 8U);
        QCOMPARE(walkability.tallSteps[0].cell.x, 19);
        QCOMPARE(verdictAt(walkability, {9, 0}), Verdict::LowCeiling);
    }
};

QTEST_GUILESS_MAIN(WalkabilityTest)
#include "walkability_test.moc"
