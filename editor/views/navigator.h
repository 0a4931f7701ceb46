// Moves the 3D viewport's camera: flying, orbiting, panning, and playing as the player does.
#pragma once

#include "devices/gamepad.h"
#include "game/motion/walker.h"
#include "input/game_keys.h"
#include "views/pointer_input.h"

#include <QElapsedTimer>
#include <QTimer>

namespace corbel {

class Navigator : public QObject {
public:
    /// Registers the commands of the keys that are held.
    Navigator(Workspace& workspace, PointerInput& input, QWidget& view);

    /// The walker's while walking, and else the editor's.
    Camera camera() const { return walking() ? workspace_.walk->view() : editor_.camera; }
    bool walking() const { return workspace_.walk.has_value(); }
    /// Whether the level has been edited since the walk began.
    bool isWalkOutdated() const { return walking() && !(editor_.document.shown() == walkedIn_); }
    Result<> startWalking();
    /// As of the start of the walk.
    const GameKeys& keys() const { return keys_; }
    /// Is called when the level's script or the gamepad has ended a walk. It must stop the walk.
    std::function<void()> whenWalkMustEnd;

    /// One of the game's keys or buttons, during a walk.
    void hold(bool Input::*key, bool down);
    /// Leaves the editor's camera where the walker got to.
    void stopWalking();

    /// Fixes the point that orbiting turns about and that panning carries along.
    void grab();
    void look(const Vec2& degrees);
    void orbit(const Vec2& degrees);
    /// By an angle across the picture, in radians right and down.
    void pan(const Vec2& radians);
    /// Goes this share of the way to what is pointed at.
    void approach(double share);
    void changeSpeed(double notches);

private:
    void tick();
    void advanceGame(double seconds);
    void moved();

    Workspace& workspace_;
    Editor& editor_;
    PointerInput& input_;
    QWidget& view_;
    Input held_;
    World walkedIn_;
    GameKeys keys_;
    std::optional<Gamepad> gamepad_;
    Vec3 pivot_;
    double speed_ = 6; ///< Metres a second.
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace corbel
