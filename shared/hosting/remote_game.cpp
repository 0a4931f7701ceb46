#include "hosting/remote_game.h"

#include "formats/model_file.h"
#include "formats/world_file.h"

#include <QDeadlineTimer>

namespace corbel {

Result<RemoteGame> RemoteGame::start(const World& world, const Models& models, const Camera& camera, Print print) {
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
    game.host_->send(MessageWriter(MessageKind::StartGame, writeWorld(world), models.folder(), edited, camera));
    CORBEL_TRY(game.takeReport([] { return true; })); // The host's own limits bound this wait.
    return game;
}

Result<> RemoteGame::advance(double seconds, const Input& held) {
    constexpr int millisecondsToWait = 30;
    request_.seconds += seconds;
    request_.held = held;
    if (!awaitsReport_) {
        awaitsReport_ = true;
        host_->send(MessageWriter(MessageKind::AdvanceGame, std::exchange(request_, {})));
    }
    const QDeadlineTimer deadline(millisecondsToWait);
    return takeReport([&] { return !deadline.hasExpired(); });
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
    stage_.time = report.time;
    applyChange(stage_.entities, report.entities);
    stage_.lamps = std::move(report.lamps);
    stage_.toggled = std::move(report.toggled);
    for (const auto& [id, playback] : report.playbacks) {
        stage_.playbacks[id] = playback;
    }
    stage_.shotMarks = std::move(report.shotMarks);
    stage_.held.reset();
    if (const std::shared_ptr<const Model> model = models_.find(report.heldModel)) {
        stage_.held = {
            .model = model, .name = report.heldModel, .placement = report.heldPlacement, .skin = model->restSkin()};
    }
    for (const auto& [stretch, point] : report.newTrail) {
        trail_.resize(stretch + 1);
        trail_.back().push_back(point);
    }
    return {};
}

} // namespace corbel
