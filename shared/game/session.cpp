#include "game/session.h"

#include "core/text.h"

namespace corbel {

Result<Session> Session::start(const World& world, const Models& models, const std::optional<Camera>& camera,
                               Print print, Loader loader) {
    Result<std::unique_ptr<Game>> game = Game::start(world, models, camera, print);
    CORBEL_TRY(game);
    Session session;
    session.game_ = std::move(*game);
    session.print_ = std::move(print);
    session.loader_ = std::move(loader);
    session.lookAfterStep_ = session.game_->camera();
    session.trail_ = {{session.game_->player().entity.position}};
    if (camera) {
        session.recording_.push_back({.from = camera});
    }
    return session;
}

void Session::turn(const Vec2& degrees) {
    if (!watching() && !finished() && game_->state.viewFrom == 0) {
        game_->player().walker->turn(degrees.x, degrees.y);
    }
}

void Session::record(const Input& input) {
    ReplayLine line{tick, input};
    // The look is rounded before it takes effect, so that its short form in a file is exact.
    if (const Camera look = game_->camera(); look.yaw != lookAfterStep_.yaw || look.pitch != lookAfterStep_.pitch) {
        line.yaw = watching() ? look.yaw : snapped(look.yaw, 0.01);
        line.pitch = watching() ? look.pitch : snapped(look.pitch, 0.01);
        game_->player().walker->face(line.yaw, line.pitch);
    }
    if (!recording_.empty() && recording_.back().seconds > 0 && recording_.back().input == input && !line.yaw) {
        recording_.back().seconds += tick;
    } else {
        recording_.push_back(line);
    }
}

void Session::extendTrail(const Vec3& before) {
    constexpr double spacing = 0.25; // Metres, as is the next.
    constexpr double longestStep = 1;
    const Vec3 feet = game_->player().entity.position;
    if (glm::distance(feet, trail_.back().back()) <= spacing) {
        return;
    }
    if (glm::distance(feet, before) > longestStep) {
        trail_.emplace_back();
    }
    trail_.back().push_back(feet);
}

void Session::step(const Input& input) {
    if (finished()) {
        return;
    }
    if (time() < replaySecondsLimit - tick) {
        record(input);
    }
    const Vec3 before = game_->player().entity.position;
    game_->step(input);
    ++steps_;
    if (level_ == 0) {
        extendTrail(before);
    }
    followExit();
    lookAfterStep_ = game_->camera();
}

void Session::followExit() {
    if (!finished() || game_->exit()->isEmpty() || !loader_) {
        return;
    }
    Result<std::unique_ptr<Game>> next = loader_(*game_->exit()).and_then([&](const World& world) {
        return Game::start(world, game_->models, std::nullopt, print_);
    });
    if (!next) {
        print_(next.error().message + '\n', true);
        game_->say(next.error().message);
        game_->finish({});
        return;
    }
    (*next)->state.health = game_->state.dead() ? fullHealth : game_->state.health;
    (*next)->state.deaths = game_->state.deaths;
    (*next)->script.budget.takeOver(game_->script.budget);
    game_ = std::move(*next);
    ++level_;
}

Result<QString> Session::run(const QString& script) {
    if (const Camera look = game_->camera();
        !watching() && (look.yaw != lookAfterStep_.yaw || look.pitch != lookAfterStep_.pitch)) {
        recording_.push_back({.yaw = look.yaw, .pitch = look.pitch});
    }
    recording_.push_back({.script = script});
    Result<QString> result = game_->script.run(script);
    followExit();
    lookAfterStep_ = game_->camera();
    return result;
}

void Session::watch(Replay replay) {
    replay_ = std::move(replay);
    line_ = 0;
    lineEnd_ = time();
    readReplay();
}

void Session::readReplay() {
    for (; watching(); ++line_) {
        const ReplayLine& line = replay_[line_];
        game_->player().walker->face(line.yaw, line.pitch);
        if (!line.script.isEmpty()) {
            if (const Result<QString> result = run(line.script); !result) {
                print_(result.error().message + '\n', true);
            }
        }
        lineEnd_ += line.seconds;
        if (steps_ < std::lround(lineEnd_ * stepsPerSecond)) {
            return;
        }
    }
}

void Session::stepReplay() {
    step(replay_[line_].input);
    if (finished() || fault()) {
        line_ = replay_.size();
    } else if (steps_ >= std::lround(lineEnd_ * stepsPerSecond)) {
        ++line_;
        readReplay();
    }
}

void Session::skipToEnd() {
    while (watching()) {
        stepReplay();
    }
    spareTime_ = std::nextafter(tick, 0.0);
}

void Session::advance(double seconds, const Input& input) {
    for (const auto& [word, key] : inputWords) {
        tapped_.*key = tapped_.*key || input.*key;
    }
    // After a stall, the lost time is dropped rather than caught up with.
    constexpr double longestFrame = 0.25;
    spareTime_ += std::min(seconds, longestFrame);
    for (; spareTime_ >= tick; spareTime_ -= tick) {
        if (watching()) {
            stepReplay();
        } else {
            step(tapped_);
        }
        tapped_ = spareTime_ >= 2 * tick ? input : Input();
    }
}

} // namespace corbel
