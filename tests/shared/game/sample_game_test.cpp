// The sample game, played from its recording.

#include "assets/resources.h"
#include "core/random.h"
#include "formats/world_file.h"
#include "game/session.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QJsonArray>

using namespace corbel;

namespace {

Session startKeep() {
    return Session::start(
               loadWorld(resourcePath("samples/keep.corbel")).value(), {}, {},
               [](const QString& text, bool) { QTest::qFail(qPrintable(text), __FILE__, __LINE__); },
               [](const QString& name) { return linkedWorldPath(name, {}).and_then(loadWorld); })
        .value();
}

/// All that could differ between two runs, to the last bit.
QString stateOf(const Session& session) {
    QString text = QString("%1 %2\n").arg(session.time()).arg(session.game().state.health);
    for (const auto& [id, thing] : session.game().things) {
        text += cameraText({thing.entity.position, thing.entity.yaw}) + '\n';
    }
    return text;
}

} // namespace

class SampleGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGameIsTheSameWhateverIdsItsScriptGot() {
        const QTemporaryDir folder;
        Scripted level(World(112, 128));
        VERIFY_OK(level.scripts.runFile(resourcePath("samples/keep.tcl"), Trust::Level));
        QVERIFY(level.world().highestId() > shortIdSpan);
        const QString rebuilt = writeFile(folder.filePath("keep.corbel"), writeWorld(level.world()));
        const QByteArray input = contentOf(resourcePath("samples/keep.replay"));
        const QString shipped =
            writeFile(folder.filePath("shipped/keep.corbel"), contentOf(resourcePath("samples/keep.corbel")));
        const QJsonObject expected = replayInPlayer(shipped, input).json();
        QVERIFY(expected["finished"].toBool());
        QCOMPARE(replayInPlayer(rebuilt, input).json(), expected);
    }
    void thePlayerReplaysItFromStartToExit() {
        const Outcome outcome = runProgram(
            "corbel-player", {resourcePath("samples/keep.corbel"), "--replay", resourcePath("samples/keep.replay")});
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.json()["world"], "crypt.corbel");
        QCOMPARE(outcome.json()["finished"], true);
        QCOMPARE(outcome.json()["deaths"], 0);
    }

    void itGoesThroughTheLockedDoorUpTheLiftAndPastTheTarget() {
        Session session = startKeep();
        session.watch(loadReplay(resourcePath("samples/keep.replay")).value());
        QStringList passed;
        while (session.watching() && session.level() == 0) {
            for (const auto& [id, thing] : session.game().things) {
                const Entity* built = session.game().world.find<Entity>(id);
                const bool opened = built && thing.kind->isA("door") && thing.entity.position.y > built->position.y + 2;
                const bool ridden =
                    built && id == session.game().player().walker->standsOn() && thing.entity.position.y > 4.7;
                if (opened || ridden) {
                    passed.append(built->name);
                }
            }
            session.advance(0.1, {});
        }
        passed.removeDuplicates();
        QCOMPARE(passed.join(' '), "Gate Guardroom Store Grate Keep Lift Chapel");
    }

    void theResultIsTheSameAtAnyFrameRate() {
        QStringList results;
        for (const double rate : {7.0, 60.0, 333.0, 0.0}) {
            Random random(1);
            Session session = startKeep();
            for (session.watch(loadReplay(resourcePath("samples/keep.replay")).value()); session.watching();) {
                session.advance(rate > 0 ? 1 / rate : random.real(0, 0.4), {});
            }
            QVERIFY(session.finished());
            results.append(stateOf(session));
        }
        QCOMPARE(results, QStringList(4, results[0]));
    }

    void whatIsRecordedPlaysBackExactly() {
        Random random(5);
        Session played = startKeep();
        VERIFY_OK(played.run("thing set $player -position {26 0 44}"));
        for (int frame = 0; frame < 1500; ++frame) {
            played.turn({random.real(-9, 9), random.real(-1, 1)});
            played.advance(random.real(0.001, 0.04), {.forward = random.chance(0.8),
                                                      .left = random.chance(0.2),
                                                      .jump = random.chance(0.02),
                                                      .use = random.chance(0.1),
                                                      .fire = random.chance(0.02)});
        }
        Session replayed = startKeep();
        replayed.watch(parseReplay(writeReplay(played.recording()), "recording").value());
        replayed.skipToEnd();
        QCOMPARE(stateOf(replayed), stateOf(played));
    }

    void neitherLevelHasProblems() {
        for (const char* name : {"samples/keep.corbel", "samples/crypt.corbel"}) {
            QCOMPARE(runProgram("corbel", {"check", resourcePath(name), "--json"}).out, "{\"problems\":[]}\n");
        }
    }
};

QTEST_GUILESS_MAIN(SampleGameTest)
#include "sample_game_test.moc"
