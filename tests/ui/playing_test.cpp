// Building a game in the real window, and playing it there and in the player.

#include "formats/files.h"
#include "formats/world_file.h"
#include "play_window.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QtWidgets>

using namespace corbel;

namespace {

/// A corridor along z = 5 m, with the camera looking down it.
void buildCorridor(Mapper& mapper) {
    mapper.workspace.editor.document.reset(World(48, 24));
    mapper.tcl("cells open 4 8 40 4 -floor 0 -ceiling 3; entity add player-start 3 0 5 -yaw -90; camera start");
    mapper.window.gridView().showCells({0, 0, 32, 20});
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void oneDragMakesADoorAndTwoClicksLinkASwitchToIt() {
        Mapper mapper;
        buildCorridor(mapper);
        mapper.hover(mapper.inGrid({20, 7}));
        mapper.key(Qt::Key_9);
        mapper.drag(mapper.inGrid({20, 7}), mapper.inGrid({20, 12}));
        const Entity door = mapper.world().all<Entity>().back();
        QCOMPARE(door.position, Vec3(10.25, 0, 5));
        QCOMPARE(door.size, Vec3(0.5, 3, 2));
        QTRY_VERIFY(mapper.inPanel<QWidget>("inspector", "opens"));
        QTest::keyClick(mapper.inPanel<QWidget>("inspector", "opens")->findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(mapper.world().find<Entity>(door.id)->attributes.at("opens"), "trigger");

        const ObjectId lever = mapper.tcl("selection clear; entity add switch 6.25 0 5.25").toLongLong();
        mapper.hover(mapper.inGrid({12, 10}));
        mapper.window.gridView().setFocus();
        mapper.key(Qt::Key_0);
        mapper.click(mapper.inGrid({12, 10}));
        mapper.click(mapper.inGrid({20, 10}));
        QCOMPARE(mapper.world().find<Entity>(lever)->targets, std::vector{door.id});
        mapper.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(mapper.world().find<Entity>(lever)->targets.empty());
    }

    void aClassThatIsTypedIntoTheLevelScriptShowsInTheInspector() {
        Mapper mapper;
        buildCorridor(mapper);
        mapper.tcl("selection set-objects [entity add gong 6 0 5]; level-code edit");
        QTest::keyClicks(mapper.window.findChild<QPlainTextEdit*>("levelScript"),
                         "class gong {property note integer 3}");
        QTRY_VERIFY(mapper.inPanel<QWidget>("inspector", "note"));
        QCOMPARE(loadWorld(mapper.save("gong.corbel"))->script(), "class gong {property note integer 3}");
    }

    void theWalkRunsTheGameAndLeavesTheLevelAsItWas() {
        Mapper mapper;
        buildCorridor(mapper);
        mapper.tcl("door add 9 8 1 4");
        const World before = mapper.world();
        mapper.hover(mapper.on(&mapper.window.viewport()));
        mapper.window.viewport().setFocus();
        mapper.key(Qt::Key_E);
        mapper.key(Qt::Key_F);
        QTRY_VERIFY_WITH_TIMEOUT(mapper.workspace.walk->stage().entities[0].position.y > 2.5, 30000);
        QTest::keyPress(mapper.window.windowHandle(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(mapper.workspace.editor.camera.eye.x > 6, 30000);
        mapper.key(Qt::Key_Escape);
        QVERIFY(mapper.world() == before);
        QVERIFY(mapper.workspace.playtests.shown()->path.back().feet.x > 5.5);
    }

    void thePlayerReloadsInPlaceAndItsDeathIsOnlyReported() {
        Mapper mapper;
        buildCorridor(mapper);
        const QPlainTextEdit* console = mapper.inPanel<QPlainTextEdit>("console");
        mapper.tcl("level-code set {on player spawn {puts [thing get $player position]}}; play here");
        QTRY_VERIFY_WITH_TIMEOUT(console->toPlainText().contains("3.0 0.0 5.0"), 60000);
        auto* player = mapper.window.playtest().findChild<QProcess*>();
        const qint64 process = player->processId();

        mapper.workspace.editor.camera.eye.x = 12;
        mapper.tcl("level-code set {on player spawn {puts [thing get $player position]\nmisspelt}}; play here");
        QTRY_VERIFY_WITH_TIMEOUT(console->toPlainText().contains("12.0 0.0 5.0"), 60000);
        QTRY_VERIFY(console->toPlainText().contains("line 2: invalid command name"));
        QCOMPARE(player->processId(), process);

        player->kill();
        QTRY_VERIFY(mapper.window.findChild<QLabel*>("hint")->text().contains("The player stopped"));
    }

    void aReloadThatIsAskedForBeforeThePlayerHasAWindowIsNotLost() {
        const QTemporaryDir folder;
        QFile request(folder.filePath("request"));
        QVERIFY(request.open(QIODevice::WriteOnly));
        QVERIFY(request.setFileTime(QDateTime::currentDateTime().addSecs(-1), QFile::FileModificationTime));
        request.close();
        Playthrough playthrough({.world = folder.filePath("room.corbel"), .follow = request.fileName()});
        runProgram("corbel", {"new", playthrough.options().world});
        VERIFY_OK(playthrough.start(std::nullopt));
        Camera asked = playthrough.session().camera();
        asked.yaw = 77;
        VERIFY_OK(writeBytes(request.fileName(), cameraText(asked).toUtf8()));

        const PlayWindow window(playthrough);
        QTRY_COMPARE(playthrough.session().camera().yaw, 77.0);
    }

    void thePlayersWindowLooksPausesAndTakesCommands() {
        const QTemporaryDir folder;
        Playthrough playthrough({.world = folder.filePath("room.corbel")});
        runProgram("corbel", {"new", playthrough.options().world});
        VERIFY_OK(playthrough.start(std::nullopt));
        PlayWindow window(playthrough);
        window.resize(480, 480);
        window.show();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window, 30000));

        // These events move no real pointer, as on a platform that cannot warp it.
        QTest::mouseClick(&window, Qt::LeftButton, {}, {200, 200});
        const double yaw = playthrough.session().camera().yaw;
        QTest::mouseMove(&window, {250, 200});
        COMPARE_NEAR(wrapDegrees(playthrough.session().camera().yaw - yaw), -8, 0.02);

        QTest::keyClick(&window, Qt::Key_Escape);
        QVERIFY(window.paused() && !window.captured());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Escape, Qt::Key_QuoteLeft}) {
            QTest::keyClick(&window, key);
        }
        QCOMPARE(Preferences::load().fieldOfView, 70);
        for (const char letter : std::string_view("player give iron\r`")) {
            QTest::keyClick(&window, letter);
        }
        QCOMPARE(playthrough.session().game().state.keys, QStringList{"iron"});

        QVERIFY(window.captured());
        QFocusEvent lost(QEvent::FocusOut);
        QCoreApplication::sendEvent(&window, &lost);
        QVERIFY(window.paused() && !window.captured());
    }
};

QTEST_MAIN(PlayingTest)
#include "playing_test.moc"
