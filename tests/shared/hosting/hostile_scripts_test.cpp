// What a stranger's script cannot do to the editor or the player. Ordinary scripts must not notice where they run.
#include "formats/world_file.h"
#include "game/scripting/entity_classes.h"
#include "hosting/remote_game.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QTemporaryDir>

#include <sys/resource.h>

using namespace corbel;

namespace {

constexpr const char* doubling = "set s -; while 1 { append s $s }";
constexpr const char* nesting = "eval [string repeat {[list } 60000][string repeat {]} 60000]";
constexpr const char* hugePower = "set n 70000000; expr {7 ** $n}";

World levelWith(const QString& script) {
    World world = built("cells open 0 0 40 40 -floor 0 -ceiling 4; entity add player-start 5 0 5\n"
                        "for {set i 0} {$i < 200} {incr i} { entity add coin 15 0 15 -name coin$i }");
    world.setScript(script);
    return world;
}

/// The fault that ends a game in its first minute, if any.
QString faultOfRemoteGame(const World& world) {
    Result<RemoteGame> game = RemoteGame::start(world, {}, {Camera{{5, 1.6, 5}}}, [](const QString&, bool) {});
    while (game && game->stage().time < 60) {
        if (const Result<> advanced = game->advance(0.1, {}); !advanced) {
            return errorOf(advanced);
        }
    }
    return errorOf(game);
}

} // namespace

class HostileScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelScriptStopsOnlyTheGame_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        const auto onSpawn = [](const char* body) { return QString("on player spawn { %1 }").arg(body); };
        QString hooks;
        for (int index = 0; index < 200; ++index) {
            hooks += QString("on coin%1 spawn { while {%1 >= 0} {} }\n").arg(index);
        }
        QTest::newRow("one large string")
            << onSpawn("set s [string repeat [string repeat - 1000000] 1500]") << "512 MB";
        QTest::newRow("a slow leak")
            << "on player spawn { thing timer $self 0.1 }\n"
               "on player timer { lappend ::kept [string repeat - 3000000]; thing timer $self 0.1 }"
            << "512 MB";
        QTest::newRow("nesting") << onSpawn(nesting) << "nests too deeply";
        QTest::newRow("one long command") << onSpawn(hugePower) << "inside one command";
        QTest::newRow("at the top level") << QString(hugePower) << "inside one command";
        QTest::newRow("many endless handlers") << hooks << "takes so long";
        QTest::newRow("many slow entities") << "class coin { on spawn { for {set i 0} {$i < 2000000} {incr i} {} } }"
                                            << "takes so long";
    }

    void aLevelScriptStopsOnlyTheGame() {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const Outcome player =
            replayInPlayer(writeFile(folder.filePath("a.corbel"), writeWorld(levelWith(script))), "60");
        QCOMPARE(player.status, 1);
        VERIFY_CONTAINS(player.err, "Level script");
        VERIFY_CONTAINS(player.err, cause);

        const QString fault = faultOfRemoteGame(levelWith(script));
        VERIFY_CONTAINS(fault, "Level script");
        VERIFY_CONTAINS(fault, cause);

        rusage children{};
        getrusage(RUSAGE_CHILDREN, &children);
        QVERIFY(children.ru_maxrss < 1000000); // Kilobytes.
    }

    void anEndlessHandlerIsSwitchedOffForAllEntitiesAtOnce() {
        Played played(
            "cells open 0 0 9 9; entity add player-start 1 0 1; foreach i [lrepeat 200 0] { entity add coin 3 0 3 }",
            "class coin { on spawn { while 1 {} } }");
        QCOMPARE(played.errors.count("for every entity"), 1);
        played.play("1");
        QCOMPARE(played.session.time(), 1);
    }

    void commandsThatTheGameItselfCallsCannotBeMadeEndless() {
        Played played("cells open 0 0 9 9; entity add player-start 1 0 1; entity add coin 3 0 3",
                      "class coin { on spawn {} }; proc proc args { while 1 {} }");
        VERIFY_CONTAINS(played.errors, "switched off");
    }

    void readingALevelScriptSurvivesBracketsThatHideTheirDepth() {
        // Each closing bracket is quoted, so the text nests 60,000 deep while seeming not to nest at all.
        World world(1, 1);
        world.setScript("class a {}\n" + QString("[x \"]\" ").repeated(60000));
        QVERIFY(classesOf(world)->find("a"));
        VERIFY_CONTAINS(classesOf(world)->errors.at(0).cause, "never closed");

        world.setScript("class a { property n number " + QString(3000000, '9') + " }");
        VERIFY_CONTAINS(classesOf(world)->errors.at(0).cause, "takes finite numbers");
    }

    void aConsoleScriptCostsNothingButItsVariables_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isStopped");
        QTest::addColumn<QString>("cause");
        QTest::newRow("doubling") << doubling << false << "memory";
        QTest::newRow("nesting") << nesting << false << "nests too deeply";
        QTest::newRow("one long command") << hugePower << true << "was stopped";
    }

    void aConsoleScriptCostsNothingButItsVariables() {
        QFETCH(QString, script);
        QFETCH(bool, isStopped);
        QFETCH(QString, cause);
        Scripted editor(World(64, 64), ScriptProcess::Separate);
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
        writeFile(Scripts::userFolder() + "/mine.tcl", "proc answer {} { return 42 }; cells open 0 0 1 1");
        editor.scripts.loadStartScripts();
        editor.tcl("set typed 1; cells open 0 0 3 1");
        connect(&editor.scripts, &Scripts::ticked, [&] {
            if (isStopped && editor.world().openCells() > 3) {
                editor.scripts.stop();
            }
        });
        VERIFY_CONTAINS(editor.failure("cells open 0 0 9 9; " + script), cause);
        QCOMPARE(editor.world().openCells(), 3);
        QCOMPARE(editor.tcl("info exists typed"), "0");

        QCOMPARE(editor.tcl("answer"), "42");
        QCOMPARE(editor.editor.document.history().position(), 2); // The start script's edit is not made again.
    }

    void aScriptThatHeedsStopKeepsItsVariables() {
        Scripted editor(World(64, 64), ScriptProcess::Separate);
        const Result<Value> result =
            editor.scripts.run({"set typed 5; while 1 { catch { cells open 0 0 1 1 } }", "test", 0.1});
        VERIFY_CONTAINS(errorOf(result), "time limit");
        QCOMPARE(editor.tcl("set typed"), "5");
        QCOMPARE(editor.world().openCells(), 0);
    }

    void theCommandLineNamesTheScriptAndLeavesTheLevel() {
        const QTemporaryDir folder;
        const QString world = writeFile(folder.filePath("a.corbel"), writeWorld(World()));
        for (const char* script : {nesting, hugePower}) {
            const QString path = writeFile(folder.filePath("wild.tcl"), QByteArray("cells open 0 0 1 1; ") + script);
            const Outcome outcome = runProgram("corbel", {"run", world, path, "--save", "--timeout", "0.5"});
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "wild.tcl: The script was stopped.");
            QCOMPARE(contentOf(world), writeWorld(World()));
        }
    }

    void aScriptGivesTheSameInEitherProcess() {
        const QString largeId = "object next-id 4503599627360001\n";
        const QStringList scripts{
            "cells open {{0 0 5 5} {9 9 2 2}} -floor 0.5; selection all; list [cell get 1 1] [selection get]",
            largeId + "puts -nonewline [light get [light add point 1 2 3 -name {Größe \"😀\" $x} -shadows 0]]",
            "puts stderr !",
            "level-code set [string repeat {ab } 400000]; string length [level-code get]", // Larger than the mailbox.
            "menu add Twice -ask {n 2} { menu add Twice {}; expr {2 * $n} }; script twice -n 21",
            "proc inner {} {\n\n cells open 0 0 900 900 }\ninner",
            "cells opn",
            "help cells paint; foreach-cell x z {0 0 2 1} { puts $x }",
        };
        Scripted same;
        Scripted separate(World(64, 64), ScriptProcess::Separate);
        for (Scripted* editor : {&same, &separate}) {
            editor->tcl("menu add First {}");
        }
        for (const QString& script : scripts) {
            const Result<Value> expected = same.scripts.run({script, "test"});
            const Result<Value> got = separate.scripts.run({script, "test"});
            QCOMPARE(errorOf(got), errorOf(expected));
            QCOMPARE(got.value_or("").text(), expected.value_or("").text());
        }
        QCOMPARE(separate.output, same.output);
        QVERIFY(separate.world() == same.world());
        QCOMPARE(separate.scripts.completions("cells paint 0 0 1 1 -s"), (QStringList{"-scale", "-slab"}));
        VERIFY_CONTAINS(separate.failure("world new", Trust::Level), "not allowed");
    }

    void aGameIsTheSameInEitherProcess() {
        World world =
            levelWith("on player spawn { game message Hello; puts Ready; thing timer [game find Flask] 0.5 }\n"
                      "on Flask timer { thing set $self -clip other }");
        Entity flask{.className = "prop", .model = "models/flask"};
        flask.name = "Flask";
        world.put(flask.at({2, 0, 3}));
        world.put(Entity{.className = "health", .model = "models/flask"}.at({5, 0, 3}));
        const Camera camera{{5, 1.6, 5}};
        QString printed;
        Session same = Session::start(world, {}, {camera}, [](const QString&, bool) {}).value();
        RemoteGame separate =
            RemoteGame::start(world, {}, {camera}, [&](const QString& text, bool) { printed += text; }).value();
        for (int frame = 0; frame < 10; ++frame) {
            const Input input{.forward = true, .fire = frame == 3};
            same.turn({-3, -4});
            same.advance(0.1, input);
            separate.turn({-3, -4});
            VERIFY_OK(separate.advance(0.1, input));
            while (separate.stage().time < same.stage().time) {
                VERIFY_OK(separate.advance(0, {}));
            }
        }
        QVERIFY(separate.view() == same.camera());
        QVERIFY(separate.stage().entities == same.stage().entities);
        QCOMPARE(separate.stage().shotMarks.size(), same.stage().shotMarks.size());
        QCOMPARE(separate.stage().playbacks.size(), 1U);
        QVERIFY(separate.stage().playbacks == same.stage().playbacks);
        QVERIFY(trailOf(separate.path()) == trailOf(same.path()));
        QCOMPARE(separate.hud().messages.at(0).text, "Hello");
        QCOMPARE(printed, "Ready\n");
    }
};

QTEST_GUILESS_MAIN(HostileScriptsTest)
#include "hostile_scripts_test.moc"
