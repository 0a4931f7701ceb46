// Watches a game, and notes its path and its mishaps.
#pragma once

#include "game/game.h"
#include "game/runs/run.h"

namespace corbel {

class RunLog {
public:
    /// `level` is what the game was started from.
    RunLog(World level, const Game& game);

    /// Call after each step.
    void note(const Game& game, const Input& input);
    const std::vector<RunSample>& path() const { return run_.path; }
    /// So far, with that recording of its input.
    Run run(const Replay& recording) const;

private:
    void noteFall(const Game& game);
    void noteStuck(const Game& game, const Input& input);

    World level_;
    mutable QByteArray levelFile_; ///< Writing it waits until somebody wants the run.
    Run run_;
    Vec3 lastFeet_;
    int deaths_ = 0;
    RunSample lastFooting_;
    /// The place where the player has stayed since that time, and for how long they have tried to move there.
    struct Stay {
        Vec3 place;
        double tried = 0;
    };
    Stay snag_;
    Stay wandering_;
};

} // namespace corbel
