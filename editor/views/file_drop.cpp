#include "views/file_drop.h"

#include "assets/sound_files.h"
#include "importing/batch_import.h"

#include <QMimeData>
#include <QUrl>

namespace corbel {

namespace {

void dropSound(Workspace& workspace, const QString& path, bool places) {
    const Editor& editor = workspace.editor;
    const Result<Value> name = editor.run({"sound import", {{"path", path}}});
    if (workspace.editor.succeeded(name) && places && (editor.aim.hit || editor.aim.surface)) {
        const Vec3 normal = editor.aim.surface ? editor.aim.surface->normal : editor.aim.hit->normal;
        workspace.trigger(
            {"sound add", {{"sound", *name}, {"position", snapped(editor.aim.seenPoint() + normal * 0.3)}}});
    }
}

} // namespace

bool dropFiles(Workspace& workspace, const QMimeData& dropped, bool places) {
    QStringList paths;
    std::ranges::transform(dropped.urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    paths.removeAll(QString());
    paths.removeIf([&](const QString& path) {
        const bool isSound = soundEndings().contains(QFileInfo(path).suffix().toLower());
        if (isSound) {
            dropSound(workspace, path, places && dropped.urls().size() == 1);
        }
        return isSound;
    });
    if (paths.empty()) {
        return false;
    }
    if (modelFilesAmong(paths, workspace.plugins.modelEndings()).empty()) {
        return workspace.trigger({"material import-sets", {{"paths", listOf(paths)}}});
    }
    workspace.trigger({"model add-all", {{"paths", listOf(paths)}, {"place", places}}});
    return false;
}

} // namespace corbel
