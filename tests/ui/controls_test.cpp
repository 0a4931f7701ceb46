// Keys, the gamepad, the menu and notes, in the player's window and the editor's walk.
#include "play_window.h"
#include "support/checks.h"
#include "support/mapper.h"
#include "support/programs.h"

#include <QDialog>
#include <QDockWidget>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace corbel;

class ControlsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::optional<Playthrough> playthrough_;
    std::optional<PlayWindow> window_;

    const Game& game() { return playthrough_->session().game(); }

    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) {
            QTest::keyClick(&*window_, key);
        }
    }

public:
    static void initMain() { Mapper::prepare(); }

private Q_SLOTS:
    void init() {
        playingSettings().clear();
        playthrough_.emplace(PlayerOptions{.world = folder_.filePath("room.corbel"), .assets = folder_.path()});
        runProgram("corbel", {"new", playthrough_->options().world});
        VERIFY_OK(playthrough_->start(std::nullopt));
        window_.emplace(*playthrough_);
        window_->resize(320, 480);
        window_->show();
        window_->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&*window_, 30000));
    }

    void cleanup() {
        window_.reset();
        playingSettings().clear();
    }

    void aGamepadThatIsPluggedInWalksLooksAndOpensTheMenu() {
        const Gamepad keepsSdlRunning;
        SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
            SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        QVERIFY2(pad, SDL_GetError());
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -19660); // Halfway from the dead zone to the rim.
        QTRY_VERIFY_WITH_TIMEOUT(glm::length(game().player().walker->velocity()) > 0, 30000);
        COMPARE_NEAR(game().player().walker->velocity(), heading(game().camera().yaw) * 2.25, 0.05);
        const double yaw = game().camera().yaw;
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 20000);
        QTRY_VERIFY(wrapDegrees(game().camera().yaw - yaw) < -1);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
        QTRY_VERIFY(window_->paused());
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        QTRY_VERIFY(!window_->paused());
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        QTRY_VERIFY(glm::length(game().player().walker->velocity()) == 0);
    }

    void aKeyAndAVolumeThatAreChosenInTheMenuHoldInTheEditor() {
        using enum Qt::Key;
        press({Key_Escape, Key_Down, Key_Down, Key_Down, Key_Down, Key_Left, Key_Down, Key_Down, Key_Return});
        press({Key_Down, Key_Return, Key_I, Key_Escape, Key_Escape});
        QCOMPARE(Volumes::load().all, 0.9);
        const Vec3 start = game().player().entity.position;
        QTest::keyPress(&*window_, Key_I);
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(game().player().entity.position, start) > 0.5, 30000);
        window_.reset();

        Mapper mapper;
        mapper.tcl("camera start");
        mapper.window.viewport().setFocus();
        mapper.tcl("play walk");
        const Vec3 eye = mapper.workspace.editor.camera.eye;
        QTest::keyPress(mapper.window.windowHandle(), Key_I);
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(mapper.workspace.editor.camera.eye, eye) > 0.5, 30000);
        QVERIFY(mapper.workspace.walk);
        mapper.key(Key_Escape);

        mapper.tcl("play keys");
        QTRY_VERIFY(mapper.window.findChild<QDialog*>("gameKeys"));
        auto* dialog = mapper.window.findChild<QDialog*>("gameKeys");
        dialog->findChildren<QPushButton*>()[static_cast<int>(GameAction::Jump)]->click();
        QTest::keyClick(dialog, Key_I);
        QCOMPARE(GameKeys().keysText(GameAction::Jump), "I");
        QCOMPARE(GameKeys().keyText(GameAction::Forward), "W");
    }

    void oneKeyLeavesANoteThatProblemsShowsWithItsPicture() {
        press({Qt::Key_F2});
        for (const char letter : std::string_view("too dark\r")) {
            QTest::keyClick(&*window_, letter);
        }
        const Camera camera = game().camera();
        window_.reset();
        const QImage picture(notesIn(folder_.filePath("room.runs")).at(0).path);
        QCOMPARE(picture.size(), QSize(320, 480));
        QVERIFY(picture.pixel(100, 100) != picture.pixel(100, 400));
        VERIFY_CONTAINS(runProgram("corbel", {"check", folder_.filePath("room.corbel")}).out,
                        "warning: A tester's note: too dark");

        Mapper mapper;
        mapper.tcl(QString("world open {%1}; camera set 1 1 1").arg(folder_.filePath("room.corbel")));
        mapper.inPanel<QWidget>("problems");
        auto* list = mapper.window.findChild<QDockWidget*>("problems")->findChild<QTreeWidget*>();
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        mapper.click(mapper.on(list->viewport(), QPoint(150, 10)));
        QVERIFY(mapper.workspace.editor.camera == camera);
        list->findChild<QPushButton*>()->click();
        QTRY_COMPARE(list->topLevelItemCount(), 0);
    }

    void withNoSoundDeviceItPlaysInSilence() {
        window_.reset();
        const QString replay = writeFile(folder_.filePath("walk.replay"), "9 forward fire");
        const Outcome outcome = runProgram(
            "corbel-player",
            {folder_.filePath("room.corbel"), "--replay", replay, "--watch", "--frames", "12", "--size", "160x120"},
            {"ALSOFT_DRIVERS=alsa", "ALSA_CONFIG_PATH=" + folder_.filePath("none"),
             "XDG_RUNTIME_DIR=" + folder_.path()});
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
    }
};

QTEST_MAIN(ControlsTest)
#include "controls_test.moc"
