#include "shell/prefab_watcher.h"

#include "core/text.h"
#include "formats/files.h"
#include "operations/files/instance_files.h"
#include "prefabs/instance_refresh.h"

#include <QFileInfo>

namespace corbel {

PrefabWatcher::PrefabWatcher(Workspace& workspace, Banners& banners)
    : workspace_(workspace), document_(workspace.editor.document), banners_(banners) {
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &PrefabWatcher::refresh);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&document_, &Document::aboutToBeReplaced, this, [this] { digests_.clear(); });
    connect(&document_, &Document::stateChanged, this, [this] {
        showBanner();
        if (std::ranges::any_of(linkedFiles(), [this](const QString& file) { return !digests_.contains(file); })) {
            watch();
        }
    });
}

QStringList PrefabWatcher::linkedFiles() const {
    QStringList files;
    for (const QString& path : prefabPathsOf(document_.committed())) {
        files.append(prefabFilePath(path, document_.folder()));
    }
    files.removeAll(QString());
    return files;
}

/// A file that is replaced or missing is not watched itself, so its folder is too, and the level's for that.
void PrefabWatcher::watch() {
    QStringList paths{document_.folder()};
    for (const QString& file : linkedFiles()) {
        digests_.try_emplace(file, digestOfFile(file));
        paths << file << QFileInfo(file).path();
    }
    const QStringList watched = watcher_.files() + watcher_.directories();
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) { return watched.contains(path) || !QFileInfo::exists(path); });
    if (!paths.empty()) {
        watcher_.addPaths(paths);
    }
}

void PrefabWatcher::refresh() {
    if (document_.inTransaction() || workspace_.editor.jobs.busy()) {
        pause_.start();
        return;
    }
    bool hasChanged = false;
    for (const QString& file : linkedFiles()) {
        const QByteArray digest = digestOfFile(file);
        hasChanged = hasChanged || digests_[file] != digest;
        digests_[file] = digest;
    }
    watch();
    if (!hasChanged) {
        return;
    }
    const int steps = document_.history().position();
    workspace_.editor.succeeded(workspace_.editor.run({"instance refresh", {{"skip", true}}}));
    if (document_.history().position() != steps) {
        Q_EMIT workspace_.editor.notice(Text::tr("Linked prefabs have followed their files."));
    }
    workspace_.survey.restart();
}

void PrefabWatcher::showBanner() {
    const World& world = document_.committed();
    const ObjectId open = world.editing().openInstance;
    QString text;
    if (const auto* instance = world.find<Instance>(open)) {
        text = Text::tr("You are editing “%1”. All its copies follow, and new objects become part of it.")
                   .arg(instance->prefab);
    }
    if (text != bannerText_) {
        bannerText_ = text;
        banners_.post("prefab", text, {{Text::tr("Finish"), [this] { workspace_.trigger({"instance close"}); }}});
    }
}

} // namespace corbel
