// The command lines of both programs.
#include "support/checks.h"
#include "support/programs.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace corbel;

class ProgramsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const QString world_ = folder_.filePath("mein Zimmer ü.corbel");

    static Outcome corbel(const QStringList& arguments) { return runProgram("corbel", arguments); }

private Q_SLOTS:
    void init() { QCOMPARE(corbel({"new", world_, "--size", "40x30", "--force"}).status, 0); }

    void thePlayerLeavesCleanlyAfterItsLastFrame() {
        QCOMPARE(runProgram("corbel-player", {world_, "--size", "64x64", "--frames", "1"}, {}).status, 0);
    }

    void newMakesALitRoomThatInfoDescribes() {
        const QJsonObject info = corbel({"info", world_, "--json"}).json();
        QCOMPARE(info, (QJsonObject{{"width", 40},
                                    {"depth", 30},
                                    {"cell_size", 0.5},
                                    {"curves", 0},
                                    {"patches", 0},
                                    {"open_cells", 256},
                                    {"lights", 1},
                                    {"entities", QJsonObject{{"player-start", 1}}},
                                    {"lightmap", "none"}}));
        QCOMPARE(corbel({"check", world_}).status, 0);
        VERIFY_CONTAINS(corbel({"new", world_}).err, "exists already");
    }

    void checkFailsOnErrors() {
        corbel({"new", world_, "--solid", "--force"});
        const Outcome outcome = corbel({"check", world_, "--json"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json().value("problems")[0]["kind"].toString(), "no-player-start");
    }

    void runSavesOnlyWhenAskedAndSuccessful() {
        const QByteArray before = contentOf(world_);
        QCOMPARE(corbel({"run", world_, "-e", "cells solid 0 0 40 30; puts [dict get [cell get 20 15] solid]"}).out,
                 "1\n");
        QCOMPARE(corbel({"run", world_, "--save", "-e", "cells solid 0 0 40 30; oops"}).status, 1);
        VERIFY_CONTAINS(
            corbel({"run", world_, "--save", "--timeout", "0.1", "-e", "cells solid 0 0 40 30; while 1 {}"}).err,
            "time limit");
        VERIFY_CONTAINS(corbel({"run", world_, "-e", "world save"}).err, "not allowed");
        QCOMPARE(contentOf(world_), before);
        QCOMPARE(corbel({"run", world_, "--save", "-e", "cells solid 0 0 40 30"}).status, 0);
        QCOMPARE(corbel({"info", world_, "--json"}).json().value("open_cells").toInt(-1), 0);
    }

    void aScriptSavedOnWindowsJustWorks() {
        const QString script =
            writeFile(folder_.filePath("s.tcl"), "\xEF\xBB\xBFputs [string length \\\r\n  Привет]\r\nputs 日本語\r\n");
        QCOMPARE(corbel({"run", world_, script}).out, "6\n日本語\n");
    }

    void badInputIs1AndWrongUsageIs2() {
        for (const QStringList& words : {QStringList{"corbel", "info"}, {"corbel", "check"}, {"corbel-player"}}) {
            const Outcome missing = runProgram(words[0], words.mid(1) << "absent.corbel");
            QCOMPARE(missing.status, 1);
            VERIFY_CONTAINS(missing.err, "absent.corbel");
            QCOMPARE(runProgram(words[0], words.mid(1)).status, 2);
            QCOMPARE(runProgram(words[0], words.mid(1) << world_ << "--nonsense").status, 2);
            VERIFY_CONTAINS(runProgram(words[0], words.mid(1) << "--help").out, "The .corbel ");
        }
        QCOMPARE(corbel({"new", world_, "--size", "9000x1"}).status, 2);
        QCOMPARE(runProgram("corbel-player", {world_, "--camera", "1,2"}).status, 2);
    }

    void aReplayNeedsNoDisplayAndAlwaysEndsAlike() {
        const Outcome outcome = replayInPlayer(world_, "# Across the room\r\n1 forward\r\n");
        COMPARE_NEAR(outcome.position(), Vec3(10, 0, 9.5 - 4.5), 1e-6);
        QCOMPARE(outcome.json().value("time").toDouble(), 1);
        const QByteArray input = "3 forward jump yaw=33\n2 left";
        QCOMPARE(replayInPlayer(world_, input).out, replayInPlayer(world_, input).out);
    }

    void thePlayerTakesScreenshotsAndMeasuresItself() {
        const QStringList view{world_, "--size", "160x90", "--camera", "10,1.6,9,30,-10", "--screenshot"};
        QCOMPARE(runProgram("corbel-player", view + QStringList{folder_.filePath("a.png")}, {}).status, 0);
        QCOMPARE(runProgram("corbel-player", view + QStringList{folder_.filePath("b.png"), "--no-culling"}, {}).status,
                 0);
        const QImage picture(folder_.filePath("a.png"));
        QCOMPARE(picture.size(), QSize(160, 90));
        QCOMPARE(picture, QImage(folder_.filePath("b.png")));
        const QJsonObject cost =
            runProgram("corbel-player", {world_, "--size", "160x90", "--benchmark", "4"}, {}).json();
        QCOMPARE(cost.keys().join(' '), "cpu_ms draw_calls shaders_compiled shaders_from_disk triangles wall_ms");
        QVERIFY(cost["triangles"].toDouble() > 0);
    }

    void noDisplayOrAnOldOpenGlGetsASentence() {
        for (const char* program : {"corbel", "corbel-player"}) {
            VERIFY_CONTAINS(runProgram(program, {world_}).err, "there is no display");
            const Outcome old = runProgram(program, {world_}, {"MESA_GL_VERSION_OVERRIDE=2.1"});
            QCOMPARE(old.status, 1);
            VERIFY_CONTAINS(old.err, "needs OpenGL 3.3");
        }
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
