// The player's game, with the files behind it: the world being played, its picture, and what is written out.
#pragma once

#include "editor_feed.h"
#include "game/runs/run_file.h"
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
    Result<> start(const std::optional<Camera>& camera, bool takesEdits = false);
    /// Likewise, but from a moment of a recorded run.
    Result<> resume(const QString& path, double moment);
    /// Gives the game and its picture whatever the editor has sent since the last call.
    void followEditor();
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
    /// The recording, the trail and the runs, if they were asked for.
    Result<> writeFiles() const;
    /// Where the present level's runs and notes go.
    QString runsFolder() const { return runsFolderFor(paths_.back()); }
    /// Goes up with each game and each level.
    int visit() const { return earlierVisits_ + session_->level(); }

    bool recordsRuns = false; ///< With the option `runs` they are recorded anyway.

    /// Also gets what scripts print.
    Print listener;

private:
    void print(const QString& text, bool isError) const;
    Scene sceneOf(const World& world);
    Result<World> firstWorld();
    Result<Models> loadModels() const;
    Session::Loader loader();
    Result<> take(Result<Session> session, const Models& models);
    QString runsFolderFor(const QString& worldPath) const;
    QDateTime followedTime() const;

    PlayerOptions options_;
    Models models_;
    QStringList paths_{options_.world}; ///< Of the levels so far.
    std::optional<EditorFeed> feed_;
    std::shared_ptr<const Lightmap> light_; ///< The scene's.
    QDateTime startedFor_;
    std::optional<Session> session_;
    std::optional<Scene> scene_;
    int earlierVisits_ = 0;
    int shownVisit_ = -1;
    int shownRevision_ = 0;
};

} // namespace corbel
