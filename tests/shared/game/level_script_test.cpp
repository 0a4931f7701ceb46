// A level's own classes and script: what the editor reads of them, and what happens when they go wrong.

#include "operations/problems.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

const QString room = "cells open 4 4 20 20 -floor 0 -ceiling 4; entity add player-start 3 0 5 -yaw -90\n";

} // namespace

class LevelScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachEventReachesItsHandler() {
        Played played(
            room + "entity add probe 4.5 0 5 -size {1 2 1} -attributes {word {a [b] $c}}",
            "class probe {\n body mover\n property word text none\n"
            " on spawn { puts $word; thing timer $self 0.1 tea }\n on timer { puts $detail }\n"
            " on touch { puts [thing get $other name] }\n on hit { puts $detail }\n"
            " on use { thing move $self 9 0 5 -speed 9 }\n on arrival { puts [thing get $self position] }\n}");
        played.play("0.5 forward\n0.1 fire\n0.1 use\n1");
        QCOMPARE(played.output, "a [b] $c\ntea\nplayer\n25.0\n9.0 0.0 5.0\n");
        QCOMPARE(played.errors, "");
    }

    void theEditorLearnsAClassWithoutRunningAnything() {
        Scripted scripted;
        scripted.tcl("level-code set {puts ran; while 1 {}\nclass gong {extends switch; property pitch number 440 "
                     "-min 20 -max 2000}}; entity add gong 1 0 1");
        QCOMPARE(scripted.tcl("dict get [class get gong] properties pitch"), "440.0");
        QCOMPARE(scripted.tcl("dict get [entity get [entity list]] model"), "models/lever");
        VERIFY_CONTAINS(scripted.failure("entity property [entity list] pitch 5"), "from 20 to 2000");
        QCOMPARE(scripted.output, "");
    }

    void anErrorNamesTheEntityAndLineAndStopsOnlyThatHandler() {
        Played played(room + "entity add clock 5 0 8 -name Bad -attributes {by 0}; entity add clock 6 0 8 -name Good",
                      "class clock {\n property by integer 1\n on spawn { thing timer $self 1 }\n on timer {\n"
                      "  thing timer $self 1\n  puts [expr {1 / $by}]\n }\n}");
        played.play("3.5");
        QCOMPARE(played.output, "1\n1\n1\n");
        QCOMPARE(played.errors.count('\n'), 1);
        VERIFY_CONTAINS(played.errors, "Bad (entity 2)");
        VERIFY_CONTAINS(played.errors, "line 6: divide by zero");
    }

    void aRunawayIsStoppedAndPlayGoesOn_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("loop") << "on M spawn { while 1 { catch { while 1 {} } } }";
        QTest::newRow("events") << "on M spawn { thing send $self spawn }";
        QTest::newRow("recursion") << "proc again {} { again }; on M spawn again";
        QTest::newRow("top level") << "while 1 {}";
    }
    void aRunawayIsStoppedAndPlayGoesOn() {
        QFETCH(QString, script);
        Played played(room + "entity add marker 9 0 9 -name M", script);
        played.play("1 forward");
        COMPARE_NEAR(played.at().x, 7.5, 1e-6);
        VERIFY_CONTAINS(played.errors, "Level script, line 1");
    }

    void aGameHasOnlyTheGameCapability() {
        Played played(room);
        for (const char* script : {"cells solid 4 4 2 2", "world save x", "open x w", "exec ls"}) {
            QVERIFY2(!played.session.run(script), script);
        }
        VERIFY_CONTAINS(Scripted().failure("thing remove 1"), "thing");
    }

    void anUnknownClassShowsAndKeepsItsData() {
        Played played(room + "entity add dragon 6 0 8 -attributes {wings 2}");
        QCOMPARE(played.game().stage().entities.at(0).className, "dragon");
        QCOMPARE(played.game().world.all<Entity>()[1].attributes.at("wings"), "2");
    }

    void mistakesAreListedAsProblems_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("kind");
        QTest::newRow("class") << "entity add dragon 6 0 8"
                               << "unknown-class";
        QTest::newRow("script") << "level-code set {class a {property b colour red}}"
                                << "script-error";
        QTest::newRow("property") << "entity add lift 6 0 8 -attributes {speed fast}"
                                  << "bad-property";
        QTest::newRow("switch") << "entity add switch 6 0 8"
                                << "no-link";
        QTest::newRow("door") << "door add 10 10 1 2 -opens trigger"
                              << "never-triggered";
        QTest::newRow("key") << "door add 10 10 1 2 -key iron"
                             << "missing-key";
        QTest::newRow("exit") << "entity add exit 6 0 8 -attributes {world ../other}"
                              << "missing-world";
    }
    void mistakesAreListedAsProblems() {
        QFETCH(QString, script);
        QFETCH(QString, kind);
        QCOMPARE(Scripted().tcl(room + script + "; lmap each [world check] {dict get $each kind}"), kind);
    }

    void walkabilityKnowsWhatOpensTheWay_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("reached");
        const QString passage = "cells open 24 12 6 4 -floor 0 -ceiling 3; cells open 30 8 12 12 -floor 0 -ceiling 3\n";
        const QString ledge = "cells open 4 4 20 20 -ceiling 8; cells open 24 8 12 12 -floor 3.2 -ceiling 8\n";
        const QString island = "cells open 30 8 12 12 -floor 0 -ceiling 3\n";
        QTest::newRow("door") << passage + "door add 26 12 1 4" << true;
        QTest::newRow("key before") << passage + "door add 26 12 1 4 -key brass; entity add key 5 0 9" << true;
        QTest::newRow("key behind") << passage + "door add 26 12 1 4 -key brass; entity add key 18 0 7" << false;
        QTest::newRow("switch before") << passage +
                                              "entity add switch 5 0 9 -targets [door add 26 12 1 4 -opens trigger]"
                                       << true;
        QTest::newRow("switch behind") << passage +
                                              "entity add switch 19 0 7 -targets [door add 26 12 1 4 -opens trigger]"
                                       << false;
        QTest::newRow("lift") << ledge + "entity add lift 11 0 7" << true;
        QTest::newRow("lift and jump") << ledge + "entity add lift 11 0 7 -attributes {travel 2.2}" << true;
        QTest::newRow("short lift") << ledge + "entity add lift 11 0 7 -attributes {travel 1.5}" << false;
        QTest::newRow("teleporter") << island + "entity add teleporter 5 0 9 -targets [entity add waypoint 18 0 7]"
                                    << true;
        QTest::newRow("island") << island << false;
    }
    void walkabilityKnowsWhatOpensTheWay() {
        QFETCH(QString, script);
        QFETCH(bool, reached);
        const Walkability walkability = findWalkability(built(room + script));
        const auto floor = std::ranges::find(walkability.floors, CellPos{33, 14}, &Walkability::Floor::cell);
        QCOMPARE(floor->verdict != Walkability::Verdict::Unreachable, reached);
    }

    void aClassOfTheLevelsOwnDeclaresWhatBothTheGameAndTheOverlayGoBy() {
        const QString classes = "class gate {extends door; property seal text wax; passage needs-key seal}\n"
                                "class token {extends key; property stamp text lead; passage gives-key stamp}";
        for (const QString stamp : {"wax", "lead"}) {
            const QString level = "cells open 4 4 4 24 -floor 0 -ceiling 3; level-code set {" + classes +
                                  "}\n"
                                  "entity add player-start 3 0 13; entity add token 3 0 11 -attributes {stamp " +
                                  stamp +
                                  "}\n"
                                  "entity add gate 3 0 8 -size {2 3 0.25} -attributes {opens near}";
            Played played(level, classes);
            played.play("4 forward");
            QCOMPARE(played.at().z < 7, stamp == "wax");
            const Walkability walkability = findWalkability(built(level));
            const auto beyond = std::ranges::find(walkability.floors, CellPos{5, 6}, &Walkability::Floor::cell);
            QCOMPARE(beyond->verdict == Walkability::Verdict::Reachable, stamp == "wax");
        }
    }

    void linksFollowCopiesAndDeletions() {
        Scripted scripted;
        scripted.tcl("object next-id 1\n" + room +
                     "entity add switch 5 0 9 -targets [door add 10 10 1 2]; object clone {2 3}");
        QCOMPARE(scripted.tcl("dict get [entity get 5] targets"), "4");
        QCOMPARE(scripted.tcl("object delete 2; dict get [entity get 3] targets"), "");
    }
};

QTEST_GUILESS_MAIN(LevelScriptTest)
#include "level_script_test.moc"
