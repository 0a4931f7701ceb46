// Moves the 3D viewport's camera: flying, orbiting, panning, and walking as the player does.
#pragma once

#include "game/walker.h"
#include "views/pointer_input.h"

#include <QElapsedTimer>
#include <QTimer>

namespace corbel {

class Navigator : public QObject {
public:
    /// Registers the commands of the keys that are held.
    Navigator(Workspace& workspace, PointerInput& input);

    /// The walker's while walking, and else the editor's.
    Camera camera() const { return walker_ ? walker_->camera() : editor_.camera; }
    bool walking() const { return walker_.has_value(); }
    Result<> startWalking();
    /// Leaves the editor's camera where the walker got to.
    void stopWalking();

    /// Fixes the point that orbiting turns about and that panning carries along.
    void grab();
    void look(const Vec2& degrees);
    void orbit(const Vec2& degrees);
    /// By an angle across the picture, in radians right and down.
    void pan(const Vec2& radians);
    void changeSpeed(double notches);

private:
    void tick();
    void moved();

    Editor& editor_;
    PointerInput& input_;
    std::optional<Walker> walker_;
    Vec3 pivot_;
    double speed_ = 6; ///< Metres a second.
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace corbel
