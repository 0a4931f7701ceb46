// A game that is played in a script host, as the editor sees it: what to draw, as of the last frame that has come.
#pragma once

#include "hosting/game_messages.h"
#include "hosting/host_process.h"

namespace corbel {

class RemoteGame {
public:
    /// `print` gets what the level's script puts, and its errors.
    static Result<RemoteGame> start(const World& world, const Models& models, const GameBeginning& beginning,
                                    Print print);

    /// Waits only briefly for the host, and else catches up at a later call. After a failure the game is over.
    Result<> advance(double seconds, const Input& held);

    // These three take effect at the next advance().
    void tap(bool Input::*key) { request_.tapped.*key = true; }
    void turn(const Vec2& degrees) { request_.turn += degrees; }
    void run(const QString& script) { request_.scripts.append(script); }

    const Camera& view() const { return view_; }
    const Camera& playerCamera() const { return playerCamera_; } ///< It differs from the view in a camera flight.
    const Stage& stage() const { return stage_; }
    const Hud& hud() const { return hud_; }
    const std::vector<RunSample>& path() const { return path_; }
    /// So far. It waits for the host.
    Result<Run> recordedRun();

    // For a review.
    void seek(double moment) { moment_ = moment; }
    /// Whether what it shows is as of the last seek().
    bool isAtMoment() const { return reached_ == moment_; }

    QString useKey;

private:
    RemoteGame() = default;
    void sendRequest();
    Result<> takeReport(const HostProcess::KeepWaiting& keepWaiting);

    std::unique_ptr<HostProcess> host_;
    Models models_;
    Print print_;
    GameRequest request_; ///< The next one, so far.
    bool awaitsReport_ = true;

    Camera view_;
    Camera playerCamera_;
    Stage stage_;
    Hud hud_;
    std::vector<RunSample> path_;
    QByteArray run_;
    double moment_ = 0;
    double asked_ = 0; ///< The moment in the last request.
    std::optional<double> reached_;
};

} // namespace corbel
