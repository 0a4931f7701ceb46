#include "importing/staging.h"

#include "core/text.h"
#include "formats/files.h"
#include "formats/model_file.h"
#include "importing/textures.h"

#include <QProcess>

namespace corbel {

Result<std::shared_ptr<const StagedModel>> stageModel(const QString& source, const std::function<bool()>& keepWaiting,
                                                      const QString& program) {
    const auto staged = std::make_shared<StagedModel>();
    staged->source = QFileInfo(source).absoluteFilePath();
    const QString target = staged->folder.filePath(QString(StagedModel::name) + modelEnding);
    QProcess child;
    child.start(program.isEmpty() ? QCoreApplication::applicationDirPath() + "/../bin/corbel" : program,
                {"import", staged->source, "-o", target});
    if (!child.waitForStarted()) {
        return fail(
            Text::tr("“%1” cannot be started: %2. Install Corbel again.").arg(child.program(), child.errorString()));
    }
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(20)) {
        if (!keepWaiting()) {
            child.kill();
            child.waitForFinished();
            return fail(cancelledImport());
        }
    }
    if (child.exitStatus() == QProcess::CrashExit) {
        return fail(
            Text::tr("“%1” cannot be imported: it made the importer crash. Try exporting it again.").arg(source));
    }
    if (child.exitCode() != 0) {
        return fail(QString::fromLocal8Bit(child.readAllStandardError()).trimmed());
    }
    Result<Model> model = loadModel(target);
    CORBEL_TRY(model);
    staged->model = std::make_shared<Model>(std::move(*model));
    return staged;
}

QStringList reportFor(const StagedModel& staged, const QString& name) {
    return QStringList(staged.model->source().report)
        .replaceInStrings(textureFolderOf(StagedModel::name), textureFolderOf(name));
}

Error cancelledImport() {
    return {Text::tr("The import was cancelled.")};
}

Result<std::map<QString, QByteArray>> texturesOf(const StagedModel& staged) {
    const QDir folder(textureFolderOf(staged.folder.filePath(StagedModel::name)));
    std::map<QString, QByteArray> files;
    for (const QFileInfo& file : folder.entryInfoList({"*.png", "*.jpg"}, QDir::Files)) {
        const Result<QByteArray> bytes = readBytes(file.filePath(), textureSizeLimit);
        CORBEL_TRY(bytes);
        files[file.fileName()] = *bytes;
    }
    return files;
}

} // namespace corbel
