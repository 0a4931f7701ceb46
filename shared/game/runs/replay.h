// Recorded input: a line is a duration in seconds, then what is held down and where the player looks. A line
// `run TCL` is what was typed at the console, a line `edit DATA` is an edit of the level that came meanwhile, and a
// first line `from CAMERA` is where the player began.
#pragma once

#include "game/motion/walker.h"

namespace corbel {

inline constexpr double replaySecondsLimit = 3600;

struct ReplayLine {
    double seconds = 0;
    Input input;
    std::optional<double> yaw;
    std::optional<double> pitch;
    QString script;             ///< Of a `run` line.
    std::optional<Camera> from; ///< Of a `from` line, which can only be the first.
    QByteArray edit;            ///< Of an `edit` line: records of a journal.
};

using Replay = std::vector<ReplayLine>;

/// `name` is what errors call the file.
Result<Replay> parseReplay(const QString& text, const QString& name);
Result<Replay> loadReplay(const QString& path);

QString writeReplay(const Replay& replay);

bool hasEdits(const Replay& replay);

/// To and from `x,y,z,yaw,pitch`, exactly.
Result<Camera> parseCamera(const QString& text);
QString cameraText(const Camera& camera);

} // namespace corbel
