#include "shell/asset_watcher.h"

#include "assets/materials.h"
#include "assets/sound_files.h"

#include <QDirIterator>

namespace corbel {

AssetWatcher::AssetWatcher(Workspace& workspace) : workspace_(workspace) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &AssetWatcher::scan);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));

    connect(&workspace.editor.document, &Document::stateChanged, this, [this] {
        if (folder_ != workspace_.editor.document.folder()) {
            scan();
        }
    });
}

void AssetWatcher::scan() {
    const bool moved = std::exchange(folder_, workspace_.editor.document.folder()) != folder_;
    decltype(files_) files;
    QStringList paths;
    if (!folder_.isEmpty()) {
        for (const QFileInfo& file :
             listImageFiles(folder_) + listSoundFiles(folder_) + workspace_.editor.models().ownFiles()) {
            files[paths.emplace_back(file.filePath())] = {file.lastModified(), file.size()};
        }
        paths << folder_ << folder_ + "/scripts";
        for (const char* inner : {textureFolder, modelFolder, soundFolder}) {
            for (QDirIterator folders(paths.emplace_back(folder_ + '/' + inner), QDir::Dirs | QDir::NoDotAndDotDot,
                                      QDirIterator::Subdirectories);
                 folders.hasNext();) {
                paths.append(folders.next());
            }
        }
    }
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.empty()) {
        watcher_.removePaths(old);
    }
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.empty()) {
        watcher_.addPaths(paths);
    }
    workspace_.scripts.listLevelScripts();
    if (files != files_ || moved) {
        files_ = files;
        Q_EMIT workspace_.editor.assetsChanged();
    }
    Q_EMIT workspace_.editor.viewChanged();
}

} // namespace corbel
