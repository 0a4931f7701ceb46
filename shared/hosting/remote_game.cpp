#include "hosting/remote_game.h"

#include "formats/model_file.h"
#include "formats/world_file.h"
#include "game/runs/run_file.h"

#include <QDeadlineTimer>

namespace corbel {

Result<RemoteGame> RemoteGame::start(const World& world, const Models& models, const GameBeginning& beginning,
                                     Print print) {
    Result<std::unique_ptr<HostProcess>> host = HostProcess::start(HostJob::Game);
    CORBEL_TRY(host);
    RemoteGame game;
    game.host_ = std::move(*host);
    game.models_ = models;
    game.print_ = std::move(print);

    std::vector<std::pair<QString, QByteArray>> edited;
    for (const auto& [name, model] : models.edited()) {
        edited.emplace_back(name, writeModel(*model));
    }
    game.host_->send(MessageWriter(MessageKind::StartGame, writeWorld(world), models.folder(), edited, beginning));
    CORBEL_TRY(game.takeReport([] { return true; })); // The host's own limits bound this wait.
    return game;
}

Result<> RemoteGame::advance(double seconds, const Input& held) {
    constexpr int millisecondsToWait = 30;
    request_.seconds += seconds;
    request_.held = held;
    if (!awaitsReport_) {
        sendRequest();
    }
    const QDeadlineTimer deadline(millisecondsToWait);
    return takeReport([&] { return !deadline.hasExpired(); });
}

void RemoteGame::sendRequest() {
    awaitsReport_ = true;
    asked_ = moment_;
    request_.moment = moment_;
    request_.useKey = useKey;
    host_->send(MessageWriter(MessageKind::AdvanceGame, std::exchange(request_, {})));
}

Result<Run> RemoteGame::recordedRun() {
    const auto always = [] { return true; }; // The host's own limits bound these waits.
    if (awaitsReport_) {
        CORBEL_TRY(takeReport(always));
    }
    request_ = {.wantsRun = true};
    sendRequest();
    CORBEL_TRY(takeReport(always));
    return readRun(run_, {});
}

Result<> RemoteGame::takeReport(const HostProcess::KeepWaiting& keepWaiting) {
    std::optional<MessageReader> message = host_->receive(keepWaiting);
    if (!message) {
        if (host_->hasEnded()) {
            return fail(host_->lastWords());
        }
        return {};
    }
    awaitsReport_ = false;
    auto report = message->take<GameReport>();
    for (const auto& [text, isError] : report.printed) {
        print_(text, isError);
    }
    if (!report.fault.isEmpty()) {
        return fail(report.fault);
    }

    view_ = report.view;
    playerCamera_ = report.playerCamera;
    hud_ = std::move(report.hud);
    const double earlier = std::exchange(stage_.time, report.time);
    applyChange(stage_.entities, report.entities);
    stage_.lamps = std::move(report.lamps);
    stage_.toggled = std::move(report.toggled);
    if (report.time < earlier) { // A review has started over.
        stage_.playbacks.clear();
    }
    for (const auto& [id, playback] : report.playbacks) {
        stage_.playbacks[id] = playback;
    }
    stage_.shotMarks = std::move(report.shotMarks);
    stage_.held.reset();
    if (const std::shared_ptr<const Model> model = models_.find(report.heldModel)) {
        stage_.held = {
            .model = model, .name = report.heldModel, .placement = report.heldPlacement, .skin = model->restSkin()};
    }
    stage_.carriers = {report.carriers.begin(), report.carriers.end()};
    stage_.playerBody = report.playerBody;
    applyChange(stage_.soundscape.loops, report.loops);
    stage_.soundscape.cues = std::move(report.cues);
    stage_.soundscape.music = report.music;
    stage_.soundscape.ambience = report.ambience;
    path_.insert(path_.end(), report.newPath.begin(), report.newPath.end());
    run_ = report.run;
    reached_ = report.isAtMoment ? std::optional(asked_) : std::nullopt;
    return {};
}

} // namespace corbel
