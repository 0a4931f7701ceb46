// Runs the separate player on the level as it stands, and keeps it up with each edit.
#pragma once

#include "views/workspace.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThreadPool>

namespace corbel {

class Playtest : public QObject {
public:
    /// Registers the commands that start it.
    explicit Playtest(Workspace& workspace);
    ~Playtest() override;

private:
    enum class From { Start, Camera, Review };

    void addCommands();
    Result<Value> start(From from);
    void stop();
    QString worldPath() const { return folder_->filePath(workspace_.playtests.worldName()); }
    /// Whether a player is running on the open level.
    bool isFollowed() const { return sent_ && player_->state() == QProcess::Running; }
    Result<> sendEdits();
    Result<> sendAssets();
    Result<> sendShownLight();
    void sendBakedLight();

    Workspace& workspace_;
    Editor& editor_;
    std::optional<QTemporaryDir> folder_; ///< Holds a copy of the level, so that playing never saves the real one.
    QProcess* player_ = new QProcess(this);
    QString playedPath_;
    std::optional<World> sent_; ///< As the player has it.
    std::weak_ptr<const Lightmap> sentLight_;
    QThreadPool writer_;
};

} // namespace corbel
