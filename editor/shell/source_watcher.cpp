#include "shell/source_watcher.h"

#include "formats/files.h"
#include "importing/import.h"
#include "scene/used_assets.h"

#include <QApplication>
#include <QSettings>

namespace corbel {

namespace {

constexpr const char* trustedFoldersKey = "import/folders";

/// With the stamps that they had when they were read. The source comes first.
std::vector<SourceFile> filesBehind(const Model& model, const QString& source) {
    std::vector<SourceFile> files{{source, model.source().stamp}};
    for (const std::vector<SourceFile>* others : {&model.source().textures, &model.source().clipFiles}) {
        for (const SourceFile& file : *others) {
            files.push_back({QDir::cleanPath(QFileInfo(source).dir().filePath(file.path)), file.stamp});
        }
    }
    return files;
}

void trustFolderOf(const QString& source) {
    constexpr int mostRemembered = 200;
    QStringList folders = QSettings().value(trustedFoldersKey).toStringList();
    if (const QString folder = QFileInfo(source).path(); !folders.contains(folder)) {
        folders.prepend(folder);
        QSettings().setValue(trustedFoldersKey, folders.mid(0, mostRemembered));
    }
}

} // namespace

SourceWatcher::SourceWatcher(Workspace& workspace) : workspace_(workspace) {
    pause_.setSingleShot(true);
    pause_.setInterval(400);
    const auto scanSoon = [this] { pause_.start(); };
    connect(&pause_, &QTimer::timeout, this, &SourceWatcher::scan);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, scanSoon);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, scanSoon);
    connect(&workspace.editor, &Editor::assetsChanged, this, scanSoon);
    connect(&workspace.editor.document, &Document::stateChanged, this, scanSoon);
    connect(&workspace.editor.document, &Document::replaced, this, [this] { handled_.clear(); });
}

bool SourceWatcher::isBusy() const {
    return workspace_.toolbox.inGesture() || workspace_.scripts.running() || workspace_.editor.document.midEdit() ||
           workspace_.walk || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           QApplication::mouseButtons() != Qt::NoButton;
}

bool SourceWatcher::wantsEarlierChange(const QString& name, const Model& model, const QString& source) const {
    const bool isTrusted = liesInside(source, workspace_.editor.document.folder()) ||
                           QSettings().value(trustedFoldersKey).toStringList().contains(QFileInfo(source).path());
    const bool onlyOthersDiffer = stampOf(source) == model.source().stamp;
    return isTrusted && !model.source().digest.isEmpty() && (onlyOthersDiffer || workspace_.shelf.isOutdated(name));
}

void SourceWatcher::scan() {
    if (isBusy()) {
        pause_.start();
        return;
    }
    Editor& editor = workspace_.editor;
    QStringList names = modelsUsedBy(editor.world()) + workspace_.shelf.imported();
    names.removeDuplicates();
    QStringList paths;
    QStringList changed;
    for (const QString& name : names) {
        const std::shared_ptr<const Model> model = editor.models().find(name);
        const QString path = editor.models().pathOf(name);
        if (!model || model->source().path.isEmpty() || path == Models().pathOf(name)) {
            continue;
        }
        const QString source = sourceOf(*model, path);
        if (workspace_.shelf.imported().contains(name)) {
            trustFolderOf(source);
        }
        QStringList stamps;
        bool differs = false;
        for (const SourceFile& file : filesBehind(*model, source)) {
            stamps.append(stampOf(file.path));
            differs = differs || (!stamps.last().isEmpty() && stamps.last() != file.stamp);
            paths << file.path << QFileInfo(file.path).path(); // Many programs save by replacing the file.
        }
        const bool isKnown = handled_.contains(name);
        const bool isNews = differs && !stamps[0].isEmpty() && (!isKnown || handled_.at(name) != stamps);
        if (!isNews || (!isKnown && !wantsEarlierChange(name, *model, source))) {
            handled_[name] = stamps;
        } else if (std::exchange(settling_[name], stamps) != stamps) {
            pause_.start();
        } else {
            handled_[name] = stamps;
            changed.append(name);
        }
    }

    const QStringList watched = watcher_.files() + watcher_.directories();
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) { return watched.contains(path) || !QFileInfo::exists(path); });
    if (!paths.empty()) {
        watcher_.addPaths(paths);
    }
    for (const QString& name : changed) {
        editor.succeeded(editor.run({"model reimport", {{"model", name}}}));
    }
}

} // namespace corbel
