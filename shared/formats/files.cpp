#include "formats/files.h"

#include "core/git_lfs.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <QCryptographicHash>
#include <filesystem>

namespace corbel {

Result<QByteArray> readBytes(const QString& path, qint64 limit) {
    const QString shown = QDir::toNativeSeparators(path);
    if (QFileInfo(path).isDir()) {
        return fail(Text::tr("“%1” is a folder, not a file. Name a file.").arg(shown));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Text::tr("“%1” cannot be opened: %2. Check the path, and that you may use it.")
                        .arg(shown, file.errorString()));
    }
    // A pipe or a device has no size, so it is read up to the limit.
    const qint64 wanted = file.size() > 0 ? file.size() : limit + 1;
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(wanted);
    if (std::max(file.size(), static_cast<qint64>(bytes.size())) > limit) {
        return fail(Text::tr("“%1” is larger than the limit of %2 MB. Split it into smaller ones.")
                        .arg(shown, QString::number(limit / megabyte)));
    }
    if (file.error() != QFile::NoError) {
        return fail(Text::tr("“%1” cannot be read: %2. Check the path, and that you may use it.")
                        .arg(shown, file.errorString()));
    }
    CORBEL_TRY(refuseLfsPointer(bytes, shown));
    return bytes;
}

Result<QString> readText(const QString& path, qint64 limit) {
    return readBytes(path, limit).map([](const QByteArray& bytes) {
        return QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
    });
}

bool staysInside(const QString& name) {
    const QString path = QDir::cleanPath(QString(name).replace('\\', '/'));
    return !path.startsWith('/') && !path.contains(':') && !(path + '/').startsWith("../");
}

bool liesInside(const QString& path, const QString& folder) {
    std::error_code error;
    const auto real = [&](const QString& name) {
        return QFileInfo(std::filesystem::weakly_canonical(QFileInfo(name).filesystemAbsoluteFilePath(), error))
            .filePath();
    };
    const QFileInfo file(path);
    const bool dangles = file.isSymLink() && !file.exists();
    return !folder.isEmpty() && !dangles &&
           QDir::cleanPath(real(path)).startsWith(QDir::cleanPath(real(folder) + "/x").chopped(1)) && !error;
}

bool isSameFile(const QString& a, const QString& b) {
    const QString real = QFileInfo(a).canonicalFilePath();
    return !real.isEmpty() && real == QFileInfo(b).canonicalFilePath();
}

QByteArray digestOfFile(const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
        return {};
    }
    return hash.result();
}

QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

Error cannotWrite(const QFileDevice& file) {
    return {Text::tr("“%1” cannot be written: %2. Check that the disk has room, and that you may write there.")
                .arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
}

Result<> writeBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit() goes ahead when the last of its buffer does not fit on the disk, hence the flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        return fail(cannotWrite(file));
    }
    flushToDisk(QFileInfo(path).absolutePath()); // commit() has flushed the content, but not the new name.
    return {};
}

Result<> writeInside(const QString& folder, const QString& name, const QByteArray& bytes) {
    const QString path = folder + '/' + name;
    if (!liesInside(path, folder)) {
        return fail(Text::tr("“%1” is not in the level's own folder. Copy it there first.").arg(name));
    }
    QDir().mkpath(QFileInfo(path).path());
    return writeBytes(path, bytes);
}

} // namespace corbel
