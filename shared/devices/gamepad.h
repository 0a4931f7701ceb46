// Whatever gamepads are plugged in, through SDL. They may come and go at any time.
#pragma once

#include "input/player_input.h"

#include <QtGlobal>

#include <set>
#include <vector>

namespace corbel {

class Gamepad {
public:
    /// What is pressed, and not held.
    enum class Press { Menu, Torch, Note, Accept, Up, Down, Left, Right };

    struct State {
        Input held;
        Vec2 turn;                  ///< Degrees a second, of yaw and pitch.
        std::vector<Press> pressed; ///< Since the last poll.
    };

    Gamepad();
    ~Gamepad();
    Q_DISABLE_COPY_MOVE(Gamepad)

    State poll();

private:
    bool isReady_;
    std::vector<int> opened_; ///< SDL's ids.
    std::set<Press> down_;
};

} // namespace corbel
