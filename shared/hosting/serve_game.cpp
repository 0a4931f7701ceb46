// The host's side of a RemoteGame.
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "game/runs/run_file.h"
#include "hosting/editor_link.h"
#include "hosting/game_messages.h"

#include <QDeadlineTimer>

namespace corbel {
namespace {

class GameService {
public:
    MessageWriter answer(MessageReader& message) {
        const Result<> done = message.kind() == MessageKind::StartGame ? start(message) : advance(message);
        if (done) {
            describeGame();
        } else {
            report_.fault = done.error().message;
        }
        printedLength_ = 0;
        return MessageWriter(MessageKind::Reply, std::exchange(report_, {}));
    }

private:
    Result<> start(MessageReader& message) {
        const Result<World> world = readWorld(message.take<QByteArray>(), {});
        CORBEL_TRY(world);
        const Models files(message.take<QString>());
        ModelTable edited;
        for (const auto& [name, bytes] : message.take<std::vector<std::pair<QString, QByteArray>>>()) {
            const Result<Model> model = readModel(bytes, name);
            CORBEL_TRY(model);
            edited[name] = std::make_shared<Model>(*model);
        }
        models_ = files.with(edited);
        const auto beginning = message.take<GameBeginning>();
        if (beginning.run.isEmpty()) {
            return take(Session::start(*world, models_, {beginning.camera}, printer()));
        }
        const Result<Run> run = readRun(beginning.run, {});
        CORBEL_TRY(run);
        if (beginning.isReview) {
            reviewed_ = *run;
            return seek(0);
        }
        CORBEL_TRY(take(Session::start(*run, models_, printer())));
        session_->skipTo(beginning.moment);
        session_->stopWatching();
        session_->edit(*world);
        return {};
    }

    Print printer() { return std::bind_front(&GameService::print, this); }

    Result<> take(Result<Session> session) {
        CORBEL_TRY(session);
        session_ = std::move(*session);
        return {};
    }

    /// It stops after a moment wherever it has got to, so that a newer wish can take over.
    Result<> seek(double moment) {
        constexpr int milliseconds = 25;
        constexpr double secondsAtOnce = 0.25;
        if (!session_ || moment < session_->time() - tick) {
            CORBEL_TRY(take(Session::start(*reviewed_, models_, [](const QString&, bool) {})));
        }
        const QDeadlineTimer deadline(milliseconds);
        const auto isThere = [&] { return !session_->watching() || session_->time() >= moment - tick / 2; };
        while (!isThere() && !deadline.hasExpired()) {
            session_->skipTo(std::min(moment, session_->time() + secondsAtOnce));
        }
        report_.isAtMoment = isThere();
        return {};
    }

    Result<> advance(MessageReader& message) {
        const auto request = message.take<GameRequest>();
        useKey_ = request.useKey;
        if (reviewed_) {
            return seek(request.moment);
        }
        if (request.wantsRun) {
            report_.run = writeRun(session_->runThrough(0));
            return {};
        }
        session_->turn(request.turn);
        for (const QString& script : request.scripts) {
            session_->run(script);
        }
        session_->advance(0, request.tapped);
        session_->advance(request.seconds, request.held);
        if (session_->fault()) {
            return fail(*session_->fault());
        }
        return {};
    }

    /// A script may print without end, and the editor must show each report at once.
    void print(const QString& text, bool isError) {
        constexpr qsizetype mostInAReport = 20000;
        if (printedLength_ < mostInAReport) {
            report_.printed.emplace_back(text.left(mostInAReport), isError);
            printedLength_ += text.size() + 1;
        }
    }

    void describeGame() {
        report_.view = session_->camera();
        report_.playerCamera = session_->game().camera();
        report_.hud = hudOf(*session_, useKey_);

        const Stage before = std::exchange(stage_, session_->stage());
        report_.time = stage_.time;
        report_.entities = changeBetween(before.entities, stage_.entities);
        report_.lamps = stage_.lamps;
        report_.toggled = stage_.toggled;
        for (const auto& [id, playback] : stage_.playbacks) {
            const auto old = before.playbacks.find(id);
            if (stage_.time < before.time || old == before.playbacks.end() || old->second != playback) {
                report_.playbacks.emplace_back(id, playback);
            }
        }
        report_.shotMarks = stage_.shotMarks;
        if (stage_.held) {
            report_.heldModel = stage_.held->name;
            report_.heldPlacement = stage_.held->placement;
        }

        report_.carriers = {stage_.carriers.begin(), stage_.carriers.end()};
        report_.playerBody = stage_.playerBody;
        report_.loops = changeBetween(before.soundscape.loops, stage_.soundscape.loops);
        report_.cues = stage_.soundscape.cues;
        report_.music = stage_.soundscape.music;
        report_.ambience = stage_.soundscape.ambience;
        if (const std::vector<RunSample>& path = session_->path(); !reviewed_) {
            report_.newPath.assign(path.begin() + std::exchange(reportedSamples_, std::ssize(path)), path.end());
        }
    }

    std::optional<Session> session_;
    GameReport report_; ///< The next one, so far.
    qsizetype printedLength_ = 0;
    Stage stage_; ///< As last reported.
    std::ptrdiff_t reportedSamples_ = 0;
    Models models_;
    QString useKey_;
    std::optional<Run> reviewed_;
};

} // namespace

void serveGame(EditorLink& editor) {
    GameService service;
    editor.serve(std::bind_front(&GameService::answer, &service));
}

} // namespace corbel
