// What the player holds down in one step of a game, from keys, a gamepad or a replay.
#pragma once

#include "core/geometry.h"

#include <array>
#include <utility>

namespace corbel {

inline constexpr int fullTilt = 100;

struct Input {
    bool forward = false;
    bool back = false;
    bool left = false;
    bool right = false;
    bool jump = false;
    bool use = false;
    bool fire = false;
    bool crouch = false;
    bool run = false;
    /// A gamepad's, to the right and forward. It is in hundredths of its travel, so that a replay holds it exactly.
    glm::ivec2 stick;

    /// To the right and forward, from the keys or else the stick. Keys give 1 along each axis.
    Vec2 move() const;
    /// With all that is held in the other too, and with its stick.
    Input joined(const Input& other) const;
    bool operator==(const Input&) const = default;
};

inline constexpr std::array<std::pair<const char*, bool Input::*>, 9> inputWords{{{"forward", &Input::forward},
                                                                                  {"back", &Input::back},
                                                                                  {"left", &Input::left},
                                                                                  {"right", &Input::right},
                                                                                  {"jump", &Input::jump},
                                                                                  {"use", &Input::use},
                                                                                  {"fire", &Input::fire},
                                                                                  {"crouch", &Input::crouch},
                                                                                  {"run", &Input::run}}};

} // namespace corbel
