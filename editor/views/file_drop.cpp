#include "views/file_drop.h"

#include "importing/batch_import.h"

#include <QMimeData>
#include <QUrl>

namespace corbel {

bool dropFiles(Workspace& workspace, const QMimeData& dropped, bool places) {
    QStringList paths;
    std::ranges::transform(dropped.urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    paths.removeAll(QString());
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
