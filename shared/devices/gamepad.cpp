#include "devices/gamepad.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>

namespace corbel {

namespace {

bool startSdl() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is not SDL's.
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        return false;
    }
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    return true;
}

/// To the right and up, with a length from 0 to 1. A stick at rest is never quite in the middle.
Vec2 tiltOf(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    constexpr double deadZone = 0.2;
    const Vec2 raw = Vec2(SDL_GameControllerGetAxis(pad, across), -SDL_GameControllerGetAxis(pad, down)) /
                     double{SDL_JOYSTICK_AXIS_MAX};
    const double length = glm::length(raw);
    return length <= deadZone ? Vec2() : raw / length * std::min((length - deadZone) / (1 - deadZone), 1.0);
}

void readPad(SDL_GameController* pad, Gamepad::State& state, std::set<Gamepad::Press>& down) {
    using enum Gamepad::Press;
    const Vec2 fastestTurn(-220, 150);
    const auto isDown = [pad](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad, button) != 0;
    };
    const Vec2 move = tiltOf(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const Input held{.jump = isDown(SDL_CONTROLLER_BUTTON_A),
                     .use = isDown(SDL_CONTROLLER_BUTTON_X),
                     .fire =
                         SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > SDL_JOYSTICK_AXIS_MAX / 2,
                     .crouch = isDown(SDL_CONTROLLER_BUTTON_B),
                     .run = isDown(SDL_CONTROLLER_BUTTON_LEFTSHOULDER) || isDown(SDL_CONTROLLER_BUTTON_LEFTSTICK),
                     .stick = move == Vec2() ? state.held.stick : glm::ivec2(glm::round(move * double{fullTilt}))};
    state.held = state.held.joined(held);
    const Vec2 look = tiltOf(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    state.turn += look * glm::length(look) * fastestTurn; // The square leaves room for fine aim.
    for (const auto& [button, press] : {std::pair(SDL_CONTROLLER_BUTTON_START, Menu),
                                        {SDL_CONTROLLER_BUTTON_Y, Torch},
                                        {SDL_CONTROLLER_BUTTON_BACK, Note},
                                        {SDL_CONTROLLER_BUTTON_A, Accept},
                                        {SDL_CONTROLLER_BUTTON_DPAD_UP, Up},
                                        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Down},
                                        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Left},
                                        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Right}}) {
        if (isDown(button)) {
            down.insert(press);
        }
    }
}

} // namespace

Gamepad::Gamepad() : isReady_(startSdl()) {}

Gamepad::~Gamepad() {
    for (const int id : opened_) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    }
    if (isReady_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

Gamepad::State Gamepad::poll() {
    State state;
    if (!isReady_) {
        return state;
    }
    SDL_GameControllerUpdate();
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const int id = SDL_JoystickGetDeviceInstanceID(index);
        if (std::ranges::count(opened_, id) == 0 && SDL_IsGameController(index) == SDL_TRUE &&
            SDL_GameControllerOpen(index)) {
            opened_.push_back(id);
        }
    }
    std::set<Press> down;
    for (const int id : opened_) {
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
            SDL_GameControllerGetAttached(pad) == SDL_TRUE) {
            readPad(pad, state, down);
        }
    }
    std::ranges::set_difference(down, down_, std::back_inserter(state.pressed));
    down_ = down;
    return state;
}

} // namespace corbel
