// A sitting at the game: it turns frames into steps, goes from level to level, and notes the input and the way taken.
#pragma once

#include "game/game.h"
#include "game/runs/replay.h"
#include "game/runs/run_log.h"

namespace corbel {

class Session {
public:
    /// Gives the world that an exit names. Without one, every exit ends the game.
    using Loader = std::function<Result<World>(const QString& name)>;

    static Result<Session> start(const World& world, const Models& models, const GameOptions& options, Print print,
                                 Loader loader = {});
    /// At the start of a recorded run, in the level as it then was, and watching its replay.
    static Result<Session> start(const Run& run, const Models& models, Print print, Loader loader = {});

    Game& game() { return *game_; }
    const Game& game() const { return *game_; }
    /// Goes up each time that another level is entered.
    int level() const { return static_cast<int>(visits_.size()) - 1; }
    /// Goes up with that, and with each edit.
    int revision() const { return revision_; }
    bool finished() const { return game_->exit().has_value(); }
    /// Why the game has stopped, if its script is to blame.
    const std::optional<Error>& fault() const { return game_->script.fault(); }

    /// Over all levels.
    double time() const { return static_cast<double>(steps_) / stepsPerSecond; }

    /// Takes the steps that have come due. A key that was down at any call since the last step counts.
    void advance(double seconds, const Input& input);
    /// Exactly one step.
    void step(const Input& input);
    void turn(const Vec2& degrees);
    /// Records of a journal that change the present level. They too are recorded.
    void edit(const QByteArray& records);
    /// Likewise, whatever makes the present level into this one.
    void edit(const World& level);
    /// For when their files have changed.
    void setModels(const Models& models);
    /// A line of Tcl, which is recorded like any other input.
    Result<QString> run(const QString& script);
    /// From now on the input comes from the replay, for as long as that lasts.
    void watch(Replay replay);
    bool watching() const { return line_ < replay_.size(); }
    /// The rest of the replay at once.
    void skipToEnd();
    /// As much of it as comes before that time.
    void skipTo(double seconds);
    void stopWatching() { replay_.clear(); }

    /// Both are between the last two steps, by the time that advance() has left over.
    Camera camera() const { return game_->view(spareTime_ / tick); }
    Stage stage() const { return game_->stage(spareTime_ / tick); }

    const Replay& recording() const { return recording_; }
    /// In the first level.
    const std::vector<RunSample>& path() const { return visits_[0].log.path(); }
    /// Through one of the levels so far.
    Run runThrough(int level) const;

private:
    struct Visit {
        RunLog log;
        std::size_t firstLine = 0; ///< Of the recording.
    };

    Session() = default;
    void stepReplay();
    /// Acts on the lines that have come due, up to one that takes time.
    void readReplay();
    void record(const Input& input);
    void followExit();

    std::unique_ptr<Game> game_;
    Print print_;
    Loader loader_;
    World source_; ///< The present level, with the layers that the game leaves out.
    std::vector<Visit> visits_;
    int revision_ = 0;
    long steps_ = 0;
    double spareTime_ = 0;
    Input tapped_;
    Replay replay_;
    std::size_t line_ = 0;
    double lineEnd_ = 0; ///< In seconds from the start, so that rounding does not add up over many short lines.
    Replay recording_;
    Camera lookAfterStep_;
};

} // namespace corbel
