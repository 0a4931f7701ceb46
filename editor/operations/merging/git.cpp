#include "operations/merging/git.h"

#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

namespace corbel {

namespace {

constexpr qint64 attributesSizeLimit = 1 << 20;

/// Gives what it printed.
Result<QByteArray> runGit(const QString& folder, const QStringList& arguments) {
    QProcess git;
    git.setWorkingDirectory(folder);
    git.start("git", arguments, QIODevice::ReadOnly);
    if (!git.waitForFinished()) {
        return fail(Text::tr("git could not be run: %1. Install git, and try again.").arg(git.errorString()));
    }
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return fail(Text::tr("git says: %1").arg(QString::fromLocal8Bit(git.readAllStandardError()).trimmed()));
    }
    return git.readAllStandardOutput();
}

/// git fills in the placeholders, and then hands the command to a shell.
QString driverCommand(QString program) {
    program.replace('\'', R"('\'')").replace('%', "%%");
    return '\'' + program + "' merge %O %A %B";
}

/// They go last, since git takes the last line that matches.
Result<> addAttributes(const QString& path, const QByteArrayList& lines) {
    QByteArray content;
    if (QFileInfo::exists(path)) {
        const Result<QByteArray> old = readBytes(path, attributesSizeLimit);
        CORBEL_TRY(old);
        content = *old;
    }
    if (!content.isEmpty() && !content.endsWith('\n')) {
        content += '\n';
    }
    const QByteArrayList present = QByteArray(content).replace("\r", "").split('\n');
    for (const QByteArray& line : lines) {
        if (!present.contains(line)) {
            content += line + '\n';
        }
    }
    return writeBytes(path, content);
}

} // namespace

Result<QByteArray> contentAtRevision(const QString& path, const QString& revision) {
    const QFileInfo file(path);
    return runGit(file.absolutePath(), {"cat-file", "--filters", "--", revision + ":./" + file.fileName()});
}

QString mergeLines(const QString& base, const QString& favoured, const QString& other) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return favoured;
    }
    for (const auto& [name, text] : {std::pair("base", base), {"favoured", favoured}, {"other", other}}) {
        if (!writeBytes(folder.filePath(name), text.toUtf8() + '\n')) {
            return favoured;
        }
    }
    const Result<QByteArray> merged =
        runGit(folder.path(), {"merge-file", "--stdout", "--ours", "favoured", "base", "other"});
    if (!merged || merged->isEmpty()) {
        return favoured;
    }
    return QString::fromUtf8(merged->chopped(1));
}

Result<QStringList> installMergeDriver(const QString& folder, const QString& program) {
    const Result<QByteArray> top = runGit(folder, {"rev-parse", "--show-toplevel"});
    CORBEL_TRY(top);
    const QString attributes = QFile::decodeName(top->chopped(1)) + "/.gitattributes";

    CORBEL_TRY(runGit(folder, {"config", "--local", "merge.corbel.driver", driverCommand(program)}));
    // `true` leaves our lightmap. It knows what it was baked from, so it shows as stale wherever it is.
    CORBEL_TRY(runGit(folder, {"config", "--local", "merge.corbel-light.driver", "true"}));
    CORBEL_TRY(addAttributes(attributes, {"*.corbel merge=corbel", "*.lightmap merge=corbel-light"}));
    return QStringList{Text::tr("git now merges levels with Corbel. Commit “%1”, and do this once in each clone.")
                           .arg(QDir::toNativeSeparators(attributes))};
}

} // namespace corbel
