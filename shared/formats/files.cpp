#include "formats/files.h"

#include "core/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace corbel {

Result<QByteArray> readBytes(const QString& path, qint64 limit) {
    const QString shown = QDir::toNativeSeparators(path);
    if (QFileInfo(path).isDir()) {
        return fail(Text::tr("“%1” is a folder, not a file.").arg(shown));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(Text::tr("“%1” cannot be opened: %2.").arg(shown, file.errorString()));
    }
    // A pipe or a device has no size, so it is read up to the limit.
    const QByteArray bytes = file.size() > limit ? QByteArray() : file.read(file.size() > 0 ? file.size() : limit + 1);
    if (std::max(file.size(), static_cast<qint64>(bytes.size())) > limit) {
        return fail(Text::tr("“%1” is larger than the limit of %2 MB.").arg(shown, QString::number(limit / megabyte)));
    }
    if (file.error() != QFile::NoError) {
        return fail(Text::tr("“%1” cannot be read: %2.").arg(shown, file.errorString()));
    }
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

Result<> writeBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return fail(Text::tr("“%1” cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    }
    return {};
}

} // namespace corbel
