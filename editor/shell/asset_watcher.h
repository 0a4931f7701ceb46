// Notices when the images, models, sounds or scripts in the level's folder change on disk.
#pragma once

#include "views/workspace.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace corbel {

class AssetWatcher : public QObject {
public:
    explicit AssetWatcher(Workspace& workspace);

private:
    void scan();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer pause_; ///< A program that saves an image touches it several times.
    QString folder_;
    std::map<QString, std::pair<QDateTime, qint64>> files_;
};

} // namespace corbel
