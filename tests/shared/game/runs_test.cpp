// Recorded runs, notes, and edits that reach a running game.
#include "formats/journal_file.h"
#include "game/runs/run_file.h"
#include "support/checks.h"
#include "support/played.h"
#include "support/programs.h"
#include "support/scripted.h"

using namespace corbel;

namespace {

const QString hall = "cells open 0 0 60 8 -floor 0 -ceiling 9; entity add player-start 1 0 2 -yaw -90\n";

void edit(Played& played, Scripted& editor, const QString& script) {
    const World before = editor.world();
    editor.tcl(script);
    played.session.edit(journalChange(before, editor.world()));
}

Session replayOf(const Run& run) {
    return Session::start(readRun(writeRun(run), "run").value(), {}, [](const QString&, bool) {}).value();
}

} // namespace

class RunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunHasItsFallItsSnagAndItsDeath() {
        Played played(hall + "cells raise 20 0 40 8 floor -4; cells raise 8 0 4 8 floor -0.3");
        played.play("12 forward\nrun thing hurt $player 100\n3");
        const Run run = readRun(writeRun(played.session.runThrough(0)), "run").value();
        QCOMPARE(run.mishaps.size(), 3U);
        QCOMPARE(run.mishaps[0].kind, Mishap::Kind::Fall);
        COMPARE_NEAR(run.mishaps[0].place, Vec3(10.3, 0, 2), 0.05);
        QCOMPARE(run.mishaps[1].kind, Mishap::Kind::Stuck);
        COMPARE_NEAR(run.mishaps[1].place, Vec3(29.7, -4, 2), 0.05);
        QCOMPARE(run.mishaps[2].kind, Mishap::Kind::Death);
        QCOMPARE(trailOf(run.path).size(), 2U);
        COMPARE_NEAR(run.sampleAt(1.5).feet, Vec3(1 + 1.5 * 4.5, 0, 2), 0.01);
    }

    void anEditKeepsTheGamesState() {
        const QString level = hall +
                              "entity add key 3 0 2; door add 12 0 1 8 -key brass -opens near -name Gate\n"
                              "entity property [lindex [entity list] end] wait 0; light add point 4 3 2 -mode dynamic";
        Played played(level, "set score 0; proc bonus {} { return 1 }", {}, true);
        Scripted editor(played.game().level);
        played.play("1 forward\n5\nrun set score 7; thing hurt $player 30; light switch [light find] 0");
        const Vec3 feet = played.at();
        edit(played, editor,
             "cells raise 30 0 4 8 floor 3; entity add health 9 0 2 -name Flask\n"
             "level-code set {set score 0; proc bonus {} { return 2 }; on Flask touch { incr ::score [bonus] }}");
        QCOMPARE(played.at(), feet);
        QCOMPARE(played.tcl("list [player health] [player has brass] [game find -class key] $score"), "70.0 1 {} 7");
        QCOMPARE(played.tcl("dict get [light get [light find]] on"), "0");
        QVERIFY(played.at("Gate").y > 8);
        played.play("4 forward");
        QCOMPARE(played.tcl("list [player health] $score"), "95.0 9");
        COMPARE_NEAR(played.at().x, 14.7, 0.01);
        QCOMPARE(played.errors, "");
    }

    void anEditMovesWhatStandsOnItAndChangesProperties() {
        Played played(hall + "entity add crate 6 0 2 -name Box; entity add hazard 20 0 2 -name Lava", {}, {}, true);
        Scripted editor(played.game().level);
        edit(played, editor,
             "cells raise 0 0 6 8 floor 2; cells raise 10 0 4 8 floor -1; entity property 3 damage 7; world set "
             "player-speed 1");
        played.play("1 forward");
        COMPARE_NEAR(played.at(), Vec3(2, 2, 2), 0.05);
        QCOMPARE(played.at("Box").y, -1.0);
        QCOMPARE(played.tcl("thing property 3 damage").toDouble(), 7.0);
        edit(played, editor, "cells solid 0 0 8 8; object delete 2");
        QVERIFY(played.at().x > 4.29);
        QCOMPARE(played.tcl("game find Box"), "");
    }

    void aRunWithEditsPlaysAgainExactlyAndGoesOnInTheLevelAsItIsNow() {
        Played played(hall + "entity add actor 20 0 2 -name A", {}, {}, true);
        Scripted editor(played.game().level);
        played.play("1.5 stick=0.2,0.7 run");
        edit(played, editor, "cells raise 20 0 4 8 floor 0.3; entity add key 11 0.3 3");
        played.play("2 forward yaw=-88\n1 crouch left");
        Session again = replayOf(played.session.runThrough(0));
        again.skipToEnd();
        for (const auto& [id, thing] : played.game().things) {
            QCOMPARE(again.game().things.at(id).entity.position, thing.entity.position);
        }

        Session resumed = replayOf(played.session.runThrough(0));
        resumed.skipTo(1);
        resumed.stopWatching();
        const Vec3 feet = resumed.game().player().entity.position;
        COMPARE_NEAR(feet, Vec3(1 + 0.7 * 7, 0, 2 + 0.2 * 7), 0.01);
        editor.tcl("cells raise 0 0 18 8 floor -2");
        resumed.edit(editor.world());
        for (int step = 0; step < stepsPerSecond; ++step) {
            resumed.step({});
        }
        QCOMPARE(resumed.game().player().entity.position.y, -2.0);
    }

    void aNoteKeepsItsTextItsPlaceAndItsPicture() {
        const QTemporaryDir folder;
        const QString runs = runsFolderOf("some/level.corbel", folder.path());
        const QString text = "Η πόρτα <b>\"sticks\"</b> [exit] $x";
        QImage picture(8, 4, QImage::Format_RGB32);
        picture.fill(Qt::red);
        VERIFY_OK(saveNote(text, {{1, 2, 3}, 40, -5}, picture, runs));
        const Note note = notesIn(runs).at(0);
        QCOMPARE(note.text, text);
        QVERIFY(note.camera == (Camera{{1, 2, 3}, 40, -5}));
        QCOMPARE(QImage(note.path).pixelColor(3, 3), Qt::red);
        VERIFY_OK(closeNote(note));
        QVERIFY(notesIn(runs).empty());
        QCOMPARE(QDir(runs + "/done").entryList(QDir::Files).size(), 1);
    }

    void aRunOfVersion1StillPlays() {
        const Run run = loadRun(CORBEL_SOURCE "/tests/shared/formats/version-1.crun").value();
        Session session = replayOf(run);
        session.skipToEnd();
        COMPARE_NEAR(session.game().player().entity.position, run.path.back().feet, 0.26);
        QVERIFY(run.isWorthKeeping());
        VERIFY_CONTAINS(errorOf(readRun(writeRun(run).left(200), "cut")), "damaged");
    }
};

QTEST_GUILESS_MAIN(RunsTest)
#include "runs_test.moc"
