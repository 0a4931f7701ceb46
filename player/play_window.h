// The window that a level is played in.
#pragma once

#include "devices/gamepad.h"
#include "input/mouse_look.h"
#include "note_pad.h"
#include "pause_menu.h"
#include "play_console.h"
#include "playthrough.h"
#include "render/renderer.h"

#include <QFileSystemWatcher>
#include <QOpenGLWindow>
#include <QTimer>

namespace corbel {

class PlayWindow : public QOpenGLWindow {
public:
    explicit PlayWindow(Playthrough& playthrough);
    ~PlayWindow() override;

    bool captured() const { return captured_; }
    bool paused() const { return paused_; }
    const Preferences& preferences() const { return preferences_; }

protected:
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    PauseMenu::Actions menuActions();
    void hold(bool Input::*key, bool down);
    void capture(bool on);
    void pause(bool on);
    void restart(const std::optional<Camera>& camera);
    void follow();
    void paintText(const FrameStats& frame);
    void act(GameAction action);
    void keyInNote(const QKeyEvent& event);
    void pollGamepad();
    void playSounds(const Scene& scene, const Camera& camera, double seconds);
    void showError(const QString& message);
    bool isHalted() const { return paused_ || console_.open || note_; }

    Playthrough& playthrough_;
    Preferences preferences_ = Preferences::load();
    PauseMenu menu_{preferences_, menuActions()};
    PlayConsole console_;
    std::unique_ptr<Renderer> renderer_;
    Input input_;
    // These two start after the first frame, so that they do not hold that up.
    std::optional<Gamepad> gamepad_;
    std::optional<SoundMixer> mixer_;
    Gamepad::State pad_;
    int heardVisit_ = 0;
    std::optional<NotePad> note_;
    QTimer poller_; ///< For the gamepad and the editor, which are heard while the game is paused too.
    MouseLook look_;
    bool captured_ = false;
    bool paused_ = false;
    QElapsedTimer clock_;
    int frames_ = 0;
    std::pair<int, Quality> warmed_{-1, {}}; ///< The scene's revision, which each level raises.
    QString shaderError_;
    double frameMs_ = 0; ///< Both are smoothed.
    double gameMs_ = 0;
    QFileSystemWatcher followed_;
    QTimer saver_; ///< So that a player that is killed has left most of its recording.
};

} // namespace corbel
