// A run: one person's way through one level, with all that it takes to play it again.
#pragma once

#include "game/runs/replay.h"

#include <QDateTime>

namespace corbel {

struct RunSample {
    double time = 0; ///< Seconds since the level began.
    Vec3 feet;
    double yaw = 0;
    bool isLeap = false; ///< The player did not walk here, but was teleported or came back to life.
};

struct Mishap {
    enum class Kind { Death, Fall, Stuck };

    Kind kind = Kind::Death;
    double time = 0;
    Vec3 place; ///< For a fall, where it began.
};
inline constexpr std::array mishapWords{"death", "fall", "stuck"};

struct Run {
    QDateTime started;
    double seconds = 0;
    bool isFinished = false;
    std::vector<RunSample> path;
    std::vector<Mishap> mishaps;

    /// The level's file as the run began, compressed. So the run plays as it did, however the level has been edited.
    QByteArray level;
    double health = 0; ///< At the start.
    QString replay;

    int countOf(Mishap::Kind kind) const;
    /// Between the samples around that time. The path must not be empty.
    RunSample sampleAt(double time) const;
    /// Whether the player went anywhere.
    bool isWorthKeeping() const;
};

/// Where the player has walked. A teleport or a respawn starts another stretch.
using Trail = std::vector<std::vector<Vec3>>;

Trail trailOf(const std::vector<RunSample>& path);

} // namespace corbel
