// Has the level follow its linked prefabs' files as they change, and says when one is being edited in place.
#pragma once

#include "shell/banners.h"
#include "views/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace corbel {

class PrefabWatcher : public QObject {
public:
    PrefabWatcher(Workspace& workspace, Banners& banners);

private:
    QStringList linkedFiles() const;
    void watch();
    void refresh();
    void showBanner();

    Workspace& workspace_;
    Document& document_;
    Banners& banners_;
    QFileSystemWatcher watcher_;
    QTimer pause_;                          ///< A program may write a file in several goes.
    std::map<QString, QByteArray> digests_; ///< Of the linked files, as last seen.
    QString bannerText_;
};

} // namespace corbel
