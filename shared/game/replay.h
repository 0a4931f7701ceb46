// Recorded input: a line is a duration in seconds, then what is held down and where the player looks.
#pragma once

#include "game/walker.h"

namespace corbel {

inline constexpr double replaySecondsLimit = 3600;

struct ReplayLine {
    double seconds = 0;
    Input input;
    std::optional<double> yaw;
    std::optional<double> pitch;
};

using Replay = std::vector<ReplayLine>;

/// `name` is what errors call the file.
Result<Replay> parseReplay(const QString& text, const QString& name);
Result<Replay> loadReplay(const QString& path);

/// Returns the simulated time in seconds.
double play(const Replay& replay, Walker& walker);

} // namespace corbel
