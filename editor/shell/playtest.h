// Runs the separate player on the level as it stands.
#pragma once

#include "views/workspace.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace corbel {

class Playtest : public QObject {
public:
    /// Registers the commands that start it.
    explicit Playtest(Workspace& workspace);
    ~Playtest() override;

private:
    Result<Value> start(bool fromCamera);

    void readTrail();
    void stop();

    Workspace& workspace_;
    Editor& editor_;
    std::optional<QTemporaryDir> folder_; ///< Holds a copy of the level, so that playing never saves the real one.
    QProcess* player_ = new QProcess(this);

    QTimer trailTimer_;
};

} // namespace corbel
