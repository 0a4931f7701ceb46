// Recorded input: a line is a duration in seconds, then what is held down and where the player looks. A line
// `run TCL` is what was typed at the console, and a first line `from CAMERA` is where the player began.
#pragma once

#include "game/motion/walker.h"

namespace corbel {

inline constexpr double replaySecondsLimit = 3600;

inline constexpr std::array<std::pair<const char*, bool Input::*>, 7> inputWords{{{"forward", &Input::forward},
                                                                                  {"back", &Input::back},
                                                                                  {"left", &Input::left},
                                                                                  {"right", &Input::right},
                                                                                  {"jump", &Input::jump},
                                                                                  {"use", &Input::use},
                                                                                  {"fire", &Input::fire}}};

struct ReplayLine {
    double seconds = 0;
    Input input;
    std::optional<double> yaw;
    std::optional<double> pitch;
    QString script;             ///< Of a `run` line.
    std::optional<Camera> from; ///< Of a `from` line, which can only be the first.
};

using Replay = std::vector<ReplayLine>;

/// `name` is what errors call the file.
Result<Replay> parseReplay(const QString& text, const QString& name);
Result<Replay> loadReplay(const QString& path);

QString writeReplay(const Replay& replay);

/// To and from `x,y,z,yaw,pitch`, exactly.
Result<Camera> parseCamera(const QString& text);
QString cameraText(const Camera& camera);

} // namespace corbel
