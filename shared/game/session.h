// A sitting at the game: it turns frames into steps, goes from level to level, and notes the input and the way taken.
#pragma once

#include "game/game.h"
#include "game/replay.h"

namespace corbel {

/// Where the player has walked. A teleport or a respawn starts another stretch.
using Trail = std::vector<std::vector<Vec3>>;

class Session {
public:
    /// Gives the world that an exit names. Without one, every exit ends the game.
    using Loader = std::function<Result<World>(const QString& name)>;

    static Result<Session> start(const World& world, const Models& models, const std::optional<Camera>& camera,
                                 Print print, Loader loader = {});

    Game& game() { return *game_; }
    const Game& game() const { return *game_; }
    /// Goes up each time that another level is entered.
    int level() const { return level_; }
    bool finished() const { return game_->exit().has_value(); }
    /// Why the game has stopped, if its script is to blame.
    const std::optional<Error>& fault() const { return game_->script.fault(); }

    /// Over all levels.
    double time() const { return static_cast<double>(steps_) / stepsPerSecond; }

    /// Takes the steps that have come due. A key that was down at any call since the last step counts.
    void advance(double seconds, const Input& input);
    void turn(const Vec2& degrees);
    /// A line of Tcl, which is recorded like any other input.
    Result<QString> run(const QString& script);
    /// From now on the input comes from the replay, for as long as that lasts.
    void watch(Replay replay);
    bool watching() const { return line_ < replay_.size(); }
    /// The rest of the replay at once.
    void skipToEnd();

    /// Both are between the last two steps, by the time that advance() has left over.
    Camera camera() const { return game_->view(spareTime_ / tick); }
    Stage stage() const { return game_->stage(spareTime_ / tick); }

    const Replay& recording() const { return recording_; }
    /// In the first level.
    const Trail& trail() const { return trail_; }

private:
    Session() = default;
    void step(const Input& input);
    void stepReplay();
    /// Acts on the lines that have come due, up to one that takes time.
    void readReplay();
    void record(const Input& input);
    /// `before` is where the player was before the last step.
    void extendTrail(const Vec3& before);
    void followExit();

    std::unique_ptr<Game> game_;
    Print print_;
    Loader loader_;
    int level_ = 0;
    long steps_ = 0;
    double spareTime_ = 0;
    Input tapped_;
    Replay replay_;
    std::size_t line_ = 0;
    double lineEnd_ = 0; ///< In seconds from the start, so that rounding does not add up over many short lines.
    Replay recording_;
    Camera lookAfterStep_;
    Trail trail_;
};

} // namespace corbel
