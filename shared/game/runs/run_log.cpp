#include "game/runs/run_log.h"

#include "formats/world_file.h"

namespace corbel {

RunLog::RunLog(World level, const Game& game)
    : level_(std::move(level)), run_{.started = QDateTime::currentDateTime(), .health = game.state.health},
      lastFeet_(game.player().entity.position), deaths_(game.state.deaths), lastFooting_{.feet = lastFeet_},
      snag_{lastFeet_}, wandering_{lastFeet_} {
    run_.path.push_back({.feet = lastFeet_, .yaw = game.camera().yaw});
}

void RunLog::note(const Game& game, const Input& input) {
    constexpr double spacing = 0.25; // Metres, as is the next.
    constexpr double longestStep = 1;
    constexpr double longestPause = 1; // Seconds.
    const Vec3 feet = game.player().entity.position;
    const bool isLeap = glm::distance(feet, std::exchange(lastFeet_, feet)) > longestStep;
    const RunSample& last = run_.path.back();
    run_.seconds = game.time();
    run_.isFinished = game.exit().has_value();
    if (isLeap || glm::distance(feet, last.feet) > spacing || game.time() > last.time + longestPause) {
        run_.path.push_back({game.time(), feet, game.camera().yaw, isLeap});
    }
    if (std::exchange(deaths_, game.state.deaths) < game.state.deaths && game.state.dead()) {
        run_.mishaps.push_back({Mishap::Kind::Death, game.time(), feet});
    }
    if (isLeap) {
        lastFooting_ = run_.path.back();
    }
    noteFall(game);
    noteStuck(game, input);
}

/// A fall is one that no jump makes up for.
void RunLog::noteFall(const Game& game) {
    const Walker& body = *game.player().walker;
    if (!body.grounded() && body.posture() == Posture::OnFoot) {
        return;
    }
    const WorldSettings& settings = game.world.settings();
    const bool hasStood = lastFooting_.time > 0; // A walk may begin wherever the editor's camera flies.
    if (hasStood && lastFooting_.feet.y - lastFeet_.y > settings.playerJump + settings.playerHeight) {
        run_.mishaps.push_back({Mishap::Kind::Fall, lastFooting_.time, lastFooting_.feet});
    }
    lastFooting_ = {game.time(), lastFeet_};
}

/// A tester is stuck who pushes on for a while and gets nowhere, or who goes about in one small place for long.
void RunLog::noteStuck(const Game& game, const Input& input) {
    if (game.state.dead() || game.state.flight || game.state.viewFrom != 0) {
        return;
    }
    const auto note = [&](Stay& stay, double radius, double seconds) {
        if (glm::distance(stay.place, lastFeet_) > radius) {
            stay = {lastFeet_};
        }
        const double before = stay.tried;
        stay.tried += input.move() == Vec2() ? 0 : tick;
        const auto isNoted = [&](const Mishap& mishap) {
            return mishap.kind == Mishap::Kind::Stuck && glm::distance(mishap.place, lastFeet_) < radius;
        };
        if (before < seconds && stay.tried >= seconds && std::ranges::none_of(run_.mishaps, isNoted)) {
            run_.mishaps.push_back({Mishap::Kind::Stuck, game.time(), lastFeet_});
        }
    };
    const double jump = game.world.settings().playerJump;
    note(snag_, jump + 0.5, 3);
    note(wandering_, jump + 5, 20);
}

Run RunLog::run(const Replay& recording) const {
    if (levelFile_.isEmpty()) {
        levelFile_ = qCompress(writeWorld(level_));
    }
    Run whole = run_;
    whole.level = levelFile_;
    whole.replay = writeReplay(recording);
    return whole;
}

} // namespace corbel
