#include "commands/script_text.h"
#include "support/checks.h"
#include "support/scripted.h"

using namespace corbel;

class InterpreterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheAllowListExists() {
        const Registry none;
        const QStringList names = Interpreter(none, {}, {}).commandNames();
        QCOMPARE(names.filter(QRegularExpression("^::[^:]+$")).join(' ').remove("::"),
                 "append apply array break catch concat continue dict error eval expr for foreach foreach-cell format "
                 "global help if "
                 "incr info join lappend lassign lindex linsert list llength lmap lrange lrepeat lreplace lreverse "
                 "lsearch lset lsort "
                 "namespace proc puts regexp regsub rename return scan set split string subst switch tailcall throw "
                 "try unset "
                 "uplevel upvar variable while");
        QCOMPARE(names.filter("::tcl::info::").join(' ').remove("::tcl::info::"),
                 "args body commands complete default exists globals level locals procs vars");
        QCOMPARE(
            names.filter(QRegularExpression("^::(?!tcl::(array|dict|info|mathfunc|mathop|namespace|string)::).*::")),
            QStringList());
    }

    void noFilesProcessesSocketsOrEnvironment() {
        Scripted scripted;
        for (const QString name : {"open", "file", "glob", "source", "exec", "socket", "load", "interp", "chan",
                                   "after", "exit", "::tcl::clock::getenv"}) {
            VERIFY_CONTAINS(scripted.failure(name), "invalid command name");
        }
        QCOMPARE(scripted.tcl("info exists ::env"), "0");
    }

    void theTimeLimitStopsAnyLoopAndChangesNothing() {
        Scripted scripted;
        for (const char* loop :
             {"while 1 {}", "while 1 {catch {while 1 {}}}", "while 1 {try {while 1 {}} finally {continue}}"}) {
            VERIFY_CONTAINS(errorOf(scripted.scripts.run({QString("cells open 0 0 4 4; ") + loop, "test", 0.05})),
                            "time limit");
            QCOMPARE(scripted.world().openCells(), 0);
        }
        QCOMPARE(scripted.tcl("expr {6 * 7}"), "42");
    }

    void anErrorNamesItsLine_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("line");
        QTest::newRow("top") << "set a 1\n\nnonsense" << 3;
        QTest::newRow("if") << "set a 1\nif {$a} {\n  set b 2\n  nonsense\n}" << 4;
        QTest::newRow("loops") << "\nforeach a {1} {\n  for {set i 0} {$i < 1} {incr i} {\n\n    nonsense\n  }\n}" << 5;
        QTest::newRow("proc") << "\n\nproc f {a {b 2}} {\n  set c 1\n  nonsense\n}\n\nf 1" << 5;
        QTest::newRow("proc in proc") << "proc g {} {\n  nonsense\n}\nproc f {} {\n  foreach a {1} {\n    g\n  }\n}\nf"
                                      << 2;
        QTest::newRow("cells") << "\nforeach-cell x z {0 0 2 2} {\n  set a 1\n  cell get $x oops\n}" << 4;
    }

    void anErrorNamesItsLine() {
        QFETCH(QString, script);
        QFETCH(int, line);
        VERIFY_CONTAINS(Scripted().failure(script), QString("test, line %1:").arg(line));
    }

    void wrongArgumentsGetTheCauseAndTheUsage_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        for (const auto& [script, cause] : {std::pair("cells solid 0 0 a 1", "whole numbers, not “a”"),
                                            {"cells solid 60 0 5 1", "leaves the grid"},
                                            {"cells solid -1 0 5 1", "leaves the grid"},
                                            {"cells solid 0 0 0 1", "at least one cell"},
                                            {"cells solid 1 0 2147483647 1", "leaves the grid"},
                                            {"cells solid 0 0 1", "four whole numbers"},
                                            {"cells open 0 0 1 1 -floor NaN", "finite"},
                                            {"cells open 0 0 1 1 -floor 1e9", "from -1000 to 1000"},
                                            {"cells open 0 0 1 1 -floor 2 -ceiling 1", "above the floor"},
                                            {"cells open 0 0 1 1 -flor 2", "“-flor” is not expected"},
                                            {"cells open 0 0 1 1 -floor", "needs a value"},
                                            {"light add point Inf 0 0", "finite"},
                                            {"light add lamp 0 0 0", "one of point, spot"},
                                            {"light add point 0 0 0 -color {1 1}", "three numbers"},
                                            {"light set 99 -power 1", "id 99"},
                                            {"cell get 64 0", "outside the grid"},
                                            {"slab add 0 0 1 1 -top 1", "“bottom” is missing"}}) {
            QTest::newRow(script) << script << cause;
        }
    }

    void wrongArgumentsGetTheCauseAndTheUsage() {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        const QString error = Scripted().failure(script);
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, "Usage: " + script.section(' ', 0, 1));
    }

    void refusesTextPastItsLimits() {
        Scripted scripted;
        VERIFY_CONTAINS(scripted.failure(QString(100000, '[')), "nest at most 200");
        VERIFY_CONTAINS(scripted.failure(QString(5 << 20, ' ')), "characters long");
        VERIFY_CONTAINS(scripted.failure("proc f {} f; f"), "too many nested");
    }

    void anyNameStaysTextThroughTheEcho() {
        Scripted scripted;
        for (const QString name :
             {"two words", "[cells open 0 0 1 1]", "$x", "a}b{", "\"", "back\\", "#;\n", "-yaw", "Ünï 日本語 🏰"}) {
            const QString id = scripted.tcl(toScript(
                scripted.editor.commands, {"entity add", {{"class", name}, {"position", Vec3()}, {"name", name}}}));
            const Entity* entity = scripted.world().find<Entity>(id.toLongLong());
            QVERIFY2(entity, qPrintable(name));
            QCOMPARE(entity->name, name);
            QCOMPARE(entity->className, name);
        }
        QCOMPARE(scripted.world().openCells(), 0);
    }

    void loopsOverTheSelection() {
        QCOMPARE(Scripted().tcl("selection set {{1 1 2 1} {5 7 1 1}}; foreach-cell x z {lappend seen $x,$z}; set seen"),
                 "1,1 2,1 5,7");
    }

    void helpsAndCompletes() {
        Scripted scripted;
        scripted.tcl("help slab add");
        VERIFY_CONTAINS(scripted.output, "slab add X Z W D -bottom M -top M");
        QCOMPARE(scripted.scripts.completions("cel"), QStringList({"cell", "cells"}));
        QCOMPARE(scripted.scripts.completions("puts [light a"), QStringList{"add"});
        QCOMPARE(scripted.scripts.completions("light add point 1 2 3 -po"), QStringList{"-power"});
    }

    void aSeedGivesTheMersenneTwistersNumbers() {
        COMPARE_NEAR(Scripted().number("random seed 5489; random real"), 3499211612 / 4294967296.0, 1e-12);
    }
};

QTEST_GUILESS_MAIN(InterpreterTest)
#include "interpreter_test.moc"
