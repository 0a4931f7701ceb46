// The simulated player finishes what can be finished, and says where it cannot.
#include "assets/resources.h"
#include "formats/world_file.h"
#include "game/autoplay/autoplay.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

/// The exit is at the east end, whatever the height of the floor there.
const QString hall = "cells open 0 0 60 8 -floor 0 -ceiling 9; entity add player-start 5 0 2 -yaw -90\n"
                     "entity add exit 29 -6 2 -size {1 15 4}\n";

Autoplay autoplayed(const QString& script) {
    return autoplay(built(hall + script), {},
                    [](const QString& text, bool) { QTest::qFail(qPrintable(text), __FILE__, __LINE__); })
        .value();
}

} // namespace

class AutoplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFinishes_data() {
        QTest::addColumn<QString>("script");
        const QString ledge = "cells raise 30 0 30 8 floor 4\n";
        const QString gate = "set gate [door add 40 0 1 8 -opens trigger]\n";
        QTest::newRow("a door") << "door add 30 0 1 8";
        QTest::newRow("a key behind it") << "door add 30 0 1 8 -key iron; entity add key 1 0 3 -attributes {key iron}";
        QTest::newRow("a switch") << gate + "entity add switch 2 0 0.5 -targets $gate";
        QTest::newRow("a target") << gate + "entity add target 12 5 0.5 -targets $gate";
        QTest::newRow("a guard's death") << gate + "entity add actor 17 0 2 -targets $gate";
        QTest::newRow("a crate for a plate") << gate + "entity add trigger 3 0 1 -size {1 0.5 1} -targets $gate "
                                                       "-attributes {by anything once 0 leaving 1}\n"
                                                       "entity property $gate wait 0; entity add crate 9 0 2.3";
        QTest::newRow("a level script")
            << "door add 40 0 1 8 -opens trigger -name Gate; entity add switch 2 0 0.5 -name Lever\n"
               "level-code set {on Lever use {thing send [game find Gate] trigger}}";
        QTest::newRow("a lift") << ledge + "entity add lift 14 0 2 -attributes {travel 3.8}";
        QTest::newRow("a lift that never stops")
            << ledge + "entity add lift 14 0 2 -attributes {travel 3.8 moves always}";
        QTest::newRow("a lift with a lever") << ledge + "entity add switch 14 0 0.4 -targets [entity add lift 14 0 2 "
                                                        "-attributes {travel 3.8 moves trigger}]";
        QTest::newRow("a ladder") << ledge + "entity add ladder 14.9 0 3 -size {0.2 4 0.7}";
        QTest::newRow("a ladder that hangs") << ledge + "entity add ladder 14.9 2.3 3 -size {0.2 1.7 0.7}";
        QTest::newRow("a teleporter")
            << "cells solid 30 0 2 8; entity add teleporter 10 0 3 -targets [entity add waypoint 20 0 2]";
        QTest::newRow("a gap") << "cells raise 20 0 9 8 floor -5";
        QTest::newRow("stepping stones")
            << "cells raise 16 0 24 8 floor -5; foreach x {22 30 36} { cells raise $x 3 1 1 floor 5 }";
        QTest::newRow("ledges") << "foreach x {20 23 26} { cells raise $x 0 [expr {60 - $x}] 8 floor 0.9 }";
        QTest::newRow("a pool") << "cells raise 20 0 20 8 floor -4; water add 20 0 20 8 -level -0.6";
        QTest::newRow("a dive")
            << "cells raise 20 0 20 8 floor -4; water add 20 0 20 8 -level -0.3; slab add 28 0 3 8 -bottom -1.9 -top 9";
        QTest::newRow("a vent") << "slab add 20 0 8 8 -bottom 1.1 -top 9";
        QTest::newRow("round lava") << "entity add hazard 15 0 1.25 -size {8 0.1 2.5} -attributes {damage 900}";
        QTest::newRow("the key before the drop")
            << "cells raise 14 0 46 8 floor -3; door add 40 0 1 8 -key iron\n"
               "entity add key 0.5 0 0.5 -attributes {key iron}; entity add key 8 -3 2";
    }
    void itFinishes() {
        QFETCH(QString, script);
        const Autoplay played = autoplayed(script);
        QVERIFY2(played.isFinished, qPrintable(played.reason + '\n' + played.run.replay.right(200)));
        QCOMPARE(played.run.countOf(Mishap::Kind::Death), 0);
        Played again(hall + script, built(hall + script).script());
        again.play(played.run.replay);
        QVERIFY(again.session.finished());
    }

    void itSaysWhereItCannot_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<double>("x");
        QTest::newRow("the key is behind its door")
            << "door add 30 0 1 8 -key iron -name Gate; entity add key 20 0 2 -attributes {key iron}"
            << "“Gate” at 15.3 0 2 needs the key “iron”" << 15.25;
        QTest::newRow("no weapon")
            << "world set player-weapon 0; entity add target 12 5 0.5 -targets [door add 40 0 1 8 -opens trigger]"
            << "waits for a link" << 20.25;
        QTest::newRow("a script that never opens")
            << "door add 40 0 1 8 -opens trigger -name Gate; level-code set {# Gate}"
            << "“Gate”" << 20.25;
        QTest::newRow("too high") << "cells raise 30 0 30 8 floor 1.5"
                                  << "No way leads to the exit" << 14.7;
        QTest::newRow("lava") << "entity add hazard 15 0 2 -size {8 3 4} -attributes {damage 900}"
                              << "keeps dying" << 10.7;
        QTest::newRow("no exit") << "object delete 2"
                                 << "no exit" << 5.0;
    }
    void itSaysWhereItCannot() {
        QFETCH(QString, script);
        QFETCH(QString, reason);
        QFETCH(double, x);
        const Autoplay played = autoplayed(script);
        QVERIFY(!played.isFinished);
        VERIFY_CONTAINS(played.reason, reason);
        COMPARE_NEAR(played.place.x, x, 0.3);
    }

    void theCommandFinishesTheSampleGameAndFailsALevelThatIsShut() {
        const QTemporaryDir folder;
        for (const QString name : {"keep", "crypt"}) {
            const QString world = resourcePath("samples/" + name + ".corbel");
            const Outcome outcome =
                runProgram("corbel", {"check", world, "--play", "--json", "--record", folder.filePath(name)});
            QVERIFY2(outcome.status == 0 && outcome.json()["play"].toObject()["finished"].toBool(),
                     qPrintable(outcome.out));
            QCOMPARE(runProgram("corbel-player", {world, "--replay", folder.filePath(name)}).json()["world"],
                     "crypt.corbel");
        }
        const QString shut =
            writeFile(folder.filePath("shut.corbel"), writeWorld(built(hall + "cells solid 30 0 1 8")));
        const Outcome outcome = runProgram("corbel", {"check", shut, "--play"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.out, "error: No way leads to the exit");
    }
};

QTEST_GUILESS_MAIN(AutoplayTest)
#include "autoplay_test.moc"
