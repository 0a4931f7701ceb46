// The host's side of a RemoteGame.
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "hosting/editor_link.h"
#include "hosting/game_messages.h"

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
        Result<Session> session = Session::start(*world, files.with(edited), message.take<Camera>(),
                                                 std::bind_front(&GameService::print, this));
        CORBEL_TRY(session);
        session_ = std::move(*session);
        return {};
    }

    Result<> advance(MessageReader& message) {
        const auto request = message.take<GameRequest>();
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
        report_.hud = hudOf(*session_);

        const Stage before = std::exchange(stage_, session_->stage());
        report_.time = stage_.time;
        report_.entities = changeBetween(before.entities, stage_.entities);
        report_.lamps = stage_.lamps;
        report_.toggled = stage_.toggled;
        for (const auto& [id, playback] : stage_.playbacks) {
            const auto old = before.playbacks.find(id);
            if (old == before.playbacks.end() || old->second != playback) {
                report_.playbacks.emplace_back(id, playback);
            }
        }
        report_.shotMarks = stage_.shotMarks;
        if (stage_.held) {
            report_.heldModel = stage_.held->name;
            report_.heldPlacement = stage_.held->placement;
        }

        const Trail& trail = session_->trail();
        while (true) {
            for (; reportedPoints_ < trail[reportedStretch_].size(); ++reportedPoints_) {
                report_.newTrail.emplace_back(reportedStretch_, trail[reportedStretch_][reportedPoints_]);
            }
            if (reportedStretch_ + 1 == std::ssize(trail)) {
                break;
            }
            ++reportedStretch_;
            reportedPoints_ = 0;
        }
    }

    std::optional<Session> session_;
    GameReport report_; ///< The next one, so far.
    qsizetype printedLength_ = 0;
    Stage stage_; ///< As last reported.
    int reportedStretch_ = 0;
    std::size_t reportedPoints_ = 0; ///< Of that stretch.
};

} // namespace

void serveGame(EditorLink& editor) {
    GameService service;
    editor.serve(std::bind_front(&GameService::answer, &service));
}

} // namespace corbel
