#include "game/session.h"

#include "core/text.h"
#include "formats/journal_file.h"
#include "formats/world_file.h"

namespace corbel {

Result<Session> Session::start(const World& world, const Models& models, const GameOptions& options, Print print,
                               Loader loader) {
    Result<std::unique_ptr<Game>> game = Game::start(world, models, options, print);
    CORBEL_TRY(game);
    Session session;
    session.game_ = std::move(*game);
    session.print_ = std::move(print);
    session.loader_ = std::move(loader);
    session.lookAfterStep_ = session.game_->camera();
    session.source_ = world;
    session.visits_.push_back({RunLog(world, *session.game_)});
    if (options.camera) {
        session.recording_.push_back({.from = options.camera});
    }
    return session;
}

Result<Session> Session::start(const Run& run, const Models& models, Print print, Loader loader) {
    const QString name = run.started.toString(Qt::ISODate);
    const Result<World> world = readWorld(qUncompress(run.level), name);
    CORBEL_TRY(world);
    const Result<Replay> replay = parseReplay(run.replay, name);
    CORBEL_TRY(replay);
    const GameOptions options{.camera = replay->empty() ? std::nullopt : replay->front().from,
                              .takesEdits = true,
                              .health = std::clamp(run.health, 1.0, fullHealth)};
    Result<Session> session = start(*world, models, options, std::move(print), std::move(loader));
    if (session) {
        session->watch(*replay);
    }
    return session;
}

Run Session::runThrough(int level) const {
    const bool isLast = level == this->level();
    const auto lineOf = [this](int visit) {
        return recording_.begin() + static_cast<std::ptrdiff_t>(visits_[visit].firstLine);
    };
    return visits_[level].log.run({lineOf(level), isLast ? recording_.end() : lineOf(level + 1)});
}

void Session::edit(const QByteArray& records) {
    Journal journal{.world = source_};
    continueJournal(journal, records);
    recording_.push_back({.edit = records});
    source_ = journal.world;
    setModels(game_->models);
}

void Session::edit(const World& level) {
    if (!(level == source_)) {
        edit(journalWorld(level));
    }
}

void Session::setModels(const Models& models) {
    game_->takeEdit(source_, models);
    ++revision_;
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
    if (recording_.size() > visits_.back().firstLine && recording_.back().seconds > 0 &&
        recording_.back().input == input && !line.yaw) {
        recording_.back().seconds += tick;
    } else {
        recording_.push_back(line);
    }
}

void Session::step(const Input& input) {
    if (finished()) {
        return;
    }
    if (time() < replaySecondsLimit - tick) {
        record(input);
    }
    game_->step(input);
    ++steps_;
    visits_.back().log.note(*game_, input);
    followExit();
    lookAfterStep_ = game_->camera();
}

void Session::followExit() {
    if (!finished() || game_->exit()->isEmpty() || !loader_) {
        return;
    }
    const Result<World> world = loader_(*game_->exit());
    const GameOptions options{.health = game_->state.dead() ? fullHealth : game_->state.health};
    Result<std::unique_ptr<Game>> next =
        world.and_then([&](const World& loaded) { return Game::start(loaded, game_->models, options, print_); });
    if (!next) {
        print_(next.error().message + '\n', true);
        game_->say(next.error().message);
        game_->finish({});
        return;
    }
    (*next)->state.deaths = game_->state.deaths;
    (*next)->script.budget.takeOver(game_->script.budget);
    game_ = std::move(*next);
    source_ = *world;
    visits_.push_back({RunLog(source_, *game_), recording_.size()});
    ++revision_;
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
        if (!line.edit.isEmpty()) {
            edit(line.edit);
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
    skipTo(infinity);
}

void Session::skipTo(double seconds) {
    while (watching() && time() < seconds - tick / 2) {
        stepReplay();
    }
    spareTime_ = std::nextafter(tick, 0.0);
}

void Session::advance(double seconds, const Input& input) {
    tapped_ = tapped_.joined(input);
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
