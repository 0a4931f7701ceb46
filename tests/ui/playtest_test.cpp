// From an imported character to a recorded run that the editor shows, reviews and plays on.
#include "support/checks.h"
#include "support/heard.h"
#include "support/hero_fixture.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTreeWidget>

using namespace corbel;

namespace {

/// Along z = 3 m: a ledge 3 m high from x = 6, a pool from 10 to 16, a gap from 20 to 23, and a door at 27.
const QString course =
    "cells open 0 2 70 8 -floor 0 -ceiling 7; cells paint 0 0 70 12 all stone/ashlar; cells set 0 2 70 8 -sky 1\n"
    "cells raise 12 2 58 8 floor 3; cells raise 20 2 12 8 floor -2.5; water add 20 2 12 8 -level 2.7\n"
    "cells raise 40 2 6 8 floor -3; door add 54 2 1 8; entity add exit 33 3 3 -size {1 2 4}\n"
    "entity add player-start 1.5 0 3 -yaw -90; player preset adventure; world set player-speed 1.5";
const QString run = "0.5\n2.5 forward\n2.5 forward pitch=40\n2 forward pitch=0\n0.8 forward\n7 forward\n"
                    "run thing set $player -position {17 3 3}\n0.6 forward run\n0.1 forward run jump\n1.6 forward run\n"
                    "0.1 use\n1.5\n3 forward run\n";

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

    std::optional<Mapper> mapper_;

    void playCourse() {
        const QString path = mapper_->save("course.corbel");
        const QString replay = writeFile(mapper_->folder.filePath("course.replay"), run.toUtf8());
        const Outcome outcome =
            runProgram("corbel-player", {path, "--replay", replay, "--runs", QFileInfo(path).path()});
        QVERIFY2(outcome.json()["finished"].toBool(), qPrintable(outcome.out + outcome.err));
    }

    int pinkPixelsIn(QWidget& view) {
        const QImage image = view.grab().toImage();
        int count = 0;
        for (const CellPos pixel : CellRect{0, 0, image.width(), image.height()}) {
            const QColor colour = image.pixelColor(pixel.x, pixel.z);
            count += colour.red() > 220 && colour.blue() > 160 && colour.green() < 140 ? 1 : 0;
        }
        return count;
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void init() {
        mapper_.emplace();
        mapper_->workspace.listening.output = SoundOutput::Samples;
        mapper_->workspace.editor.document.reset(World(72, 12));
        mapper_->tcl(course + "; camera start");
        mapper_->window.gridView().showCells({0, 0, 72, 12});
        mapper_->hover(mapper_->inGrid({11, 6}));
        mapper_->key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        mapper_->click(mapper_->inPlan({5.7, 3}));
    }

    void cleanup() { mapper_.reset(); }

    void oneClickStandsALadderThatReachesTheLedge() {
        const Entity ladder = mapper_->world().all<Entity>().back();
        COMPARE_NEAR(ladder.position, Vec3(5.9, 0, 3), 0.1);
        QCOMPARE(ladder.size, Vec3(0.7, 3, 0.2));
        QCOMPARE(ladder.yaw, -90.0);
    }

    void anImportedCharacterClimbsSwimsJumpsAndOpensADoor() {
        mapper_->save("course.corbel");
        const QString source = writeFile(mapper_->folder.filePath("hero.gltf"), heroGltf());
        mapper_->tcl(QString("player model [model import {%1}]").arg(source));
        const Editor& editor = mapper_->workspace.editor;
        Session session = Session::start(editor.world(), editor.models(), {}, [](const QString&, bool) {}).value();
        QStringList clips;
        const Recording sound = Listener().hear(session, run, [&] {
            if (clips.empty() || clips.back() != session.game().character->clip()) {
                clips.append(session.game().character->clip());
            }
        });
        QVERIFY(session.finished());
        QCOMPARE(clips.join(','),
                 "Breathing Idle,Walking,Climbing Ladder,Walking,Falling Idle,Swimming,Climbing Ladder,Walking,"
                 "Running,Jump,Falling Idle,Running,Breathing Idle,Running");
        // Its clip of walking has two steps a second.
        const std::vector<double> onsets = sound.onsets();
        QCOMPARE(sound.level(0, 0.5), 0.0);
        for (int step = 0; step < 4; ++step) {
            COMPARE_NEAR(onsets.at(step), 1 + 0.5 * step, 0.06);
        }

        const int before = pinkPixelsIn(mapper_->window.gridView()) + pinkPixelsIn(mapper_->window.viewport());
        QCOMPARE(before, 0);
        playCourse();
        QTRY_COMPARE(mapper_->workspace.playtests.runs().size(), 1U);
        QVERIFY(pinkPixelsIn(mapper_->window.gridView()) > 100);
        QVERIFY(pinkPixelsIn(mapper_->window.viewport()) > 100);
    }

    void aRunIsScrubbedAndWalkedOnInTheEditedLevel() {
        playCourse();
        playCourse();
        const Playtests& playtests = mapper_->workspace.playtests;
        QTRY_COMPARE(mapper_->inPanel<QTreeWidget>("playtests")->topLevelItemCount(), 2);
        mapper_->inPanel<QCheckBox>("playtests")->click();
        QVERIFY(playtests.overlay().fills.size() >= 2 * 28);
        mapper_->tcl("cells raise 60 2 2 8 floor 0.3");

        auto* slider = mapper_->inPanel<QSlider>("playtests");
        const auto doorHeightAt = [&](double seconds) {
            slider->setValue(qRound(seconds * 10));
            const bool isThere =
                QTest::qWaitFor([&] { return playtests.review() && playtests.review()->isAtMoment(); }, 30000);
            return isThere ? playtests.review()->stage().entities[0].position.y : infinity;
        };
        QVERIFY(doorHeightAt(19.2) < 0); // Under the sky it sinks.
        QCOMPARE(doorHeightAt(2), 3.0);
        COMPARE_NEAR(mapper_->workspace.editor.camera.eye.x, 1.5 + 1.5 * 1.5, 0.02);
        QVERIFY(doorHeightAt(19.2) < 0);

        mapper_->window.viewport().setFocus();
        mapper_->tcl("play walk");
        QTest::keyPress(mapper_->window.windowHandle(), Qt::Key_W);
        const std::optional<RemoteGame>& walk = mapper_->workspace.walk;
        QTRY_VERIFY_WITH_TIMEOUT(walk && walk->playerCamera().eye.y > 3.25 + 0.9 * 1.8, 30000);
        mapper_->key(Qt::Key_Escape);
        QCOMPARE(playtests.runs().size(), 3U);
    }

    void editsReachTheRunningPlayerWhoseGameGoesOn() {
        const QPlainTextEdit* console = mapper_->inPanel<QPlainTextEdit>("console");
        mapper_->tcl("level-code set {set ticks 0; on player spawn {puts began; thing timer $self 0.1}\n"
                     "on player timer {incr ::ticks; thing timer $self 0.1\n"
                     "if {[lindex [thing get $self position] 1] > 0.9 && $::ticks > 1 && [incr ::said] == 1} {puts "
                     "lifted}}}; play start");
        const auto timesSaid = [&](const char* line) { return console->toPlainText().split('\n').count(line); };
        QVERIFY(QTest::qWaitFor([&] { return timesSaid("began") == 1; }, 30000));
        mapper_->tcl("cells raise 0 2 8 8 floor 1");
        QVERIFY2(QTest::qWaitFor([&] { return timesSaid("lifted") == 1; }, 30000), qPrintable(console->toPlainText()));
        QCOMPARE(timesSaid("began"), 1);
    }

    void aSoundIsPlacedSeenAndHeardInTheEditor() {
        mapper_->key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        mapper_->click(mapper_->inPlan({3, 2}));
        mapper_->drag(mapper_->inGrid({56, 2}), mapper_->inGrid({63, 9}));
        const std::vector<Sound> sounds = mapper_->world().all<Sound>();
        QCOMPARE(sounds.size(), 2U);
        QCOMPARE(sounds[1].area, Vec3(4, 4, 4));
        mapper_->key(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        SoundMixer& mixer = mapper_->workspace.listening.mixer();
        QTRY_VERIFY(Recording{mixer.render(4800)}.level(0, 0.1) > 0.002);
        mapper_->tcl("view sounds 0");
        QTRY_VERIFY(Recording{mixer.render(48000)}.level(0, 1) < 1e-4);
    }

    // A walk of 1.5 m/s and a run of 5 m/s, for 2 sqrt(2 h / g).
    void theGuideShowsHowFarAJumpGoes() {
        mapper_->tcl("view jump 1");
        mapper_->hover(mapper_->inPlan({1, 2}));
        const Overlay guide = mapper_->workspace.playOverlay();
        const double start = mapper_->workspace.editor.aim.point.x;
        const double seconds = 2 * std::sqrt(2 * 0.8 / 16);
        COMPARE_NEAR(guide.handles.at(0).point.x - start, 1.5 * seconds, 0.01);
        COMPARE_NEAR(guide.handles.at(1).point.x - start, 5 * seconds, 0.01);
    }
};

QTEST_MAIN(PlaytestTest)
#include "playtest_test.moc"
