// The player's game, with the files behind it: the world being played, its picture, and what is written out.
#pragma once

#include "game/session.h"
#include "options.h"
#include "scene/scene.h"

#include <QDateTime>
#include <QJsonObject>

namespace corbel {

class Playthrough {
public:
    explicit Playthrough(PlayerOptions options) : options_(std::move(options)), models_(options_.assets) {}
    Q_DISABLE_COPY_MOVE(Playthrough)
    ~Playthrough() = default;

    /// Reads the first world again and starts it, at the camera if there is one. If that fails, the game goes on.
    Result<> start(const std::optional<Camera>& camera);
    /// Only the picture, for a world that need not have room for a player.
    Result<> look();
    /// Whether the followed file has changed since start() read the world.
    bool outdated() const { return followedTime() != startedFor_; }

    const PlayerOptions& options() const { return options_; }
    Session& session() { return *session_; }
    /// Of the present level, as the game stands now.
    Scene& scene();
    QString title() const;
    /// What `--replay` prints.
    QJsonObject outcome() const;
    /// The recording and the trail, if they were asked for.
    Result<> writeFiles() const;

    /// Also gets what scripts print.
    Print listener;

private:
    void print(const QString& text, bool isError) const;
    Scene sceneOf(const World& world) const;
    QDateTime followedTime() const;

    PlayerOptions options_;
    Models models_;
    QString path_; ///< Of the present level.
    QDateTime startedFor_;
    std::optional<Session> session_;
    std::optional<Scene> scene_;
    int shownLevel_ = 0;
};

} // namespace corbel
