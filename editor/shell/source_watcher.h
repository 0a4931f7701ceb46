// Reimports a model when the artist saves its source, one of its textures or a file of its clips.
//
// A level may come from anybody and name any file as a source. So a change that happened before the level was opened is
// taken only from a file in the level's folder, or from a folder that the user has imported from.
#pragma once

#include "views/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace corbel {

class SourceWatcher : public QObject {
public:
    explicit SourceWatcher(Workspace& workspace);

private:
    void scan();
    bool isBusy() const;
    /// For a model that differs from its files when it is first looked at.
    bool wantsEarlierChange(const QString& name, const Model& model, const QString& source) const;

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
    // The stamps of each model's files.
    std::map<QString, QStringList> handled_;  ///< So that a reimport that is undone, or fails, does not come again.
    std::map<QString, QStringList> settling_; ///< An exporter may still be writing.
};

} // namespace corbel
