// Whole-file reading and writing, with errors that name the file and the cause.
#pragma once

#include "core/result.h"
#include "core/system.h"

#include <QByteArray>

class QFileDevice;

namespace corbel {

/// Refuses a file of more than `limit` bytes without reading it, and a Git LFS pointer.
Result<QByteArray> readBytes(const QString& path, qint64 limit);
/// The same for text, with its line ends as "\n".
Result<QString> readText(const QString& path, qint64 limit);
/// Whether a name that a world gives stays inside the world's folder.
bool staysInside(const QString& name);

/// Whether the file is in the folder or below it, once links are followed. It need not exist.
bool liesInside(const QString& path, const QString& folder);

/// Whether both paths lead to one file or folder that exists.
bool isSameFile(const QString& a, const QString& b);

/// Changes when the file's content does. Empty if it cannot be read.
QByteArray digestOfFile(const QString& path);
QByteArray digestOf(QByteArrayView bytes);

/// Replaces the file only once all of the new one is on the disk. See output_file.h for files that may hold work.
Result<> writeBytes(const QString& path, const QByteArray& bytes);
/// The same for a name that came from outside. It makes the folders, and refuses to leave `folder`.
Result<> writeInside(const QString& folder, const QString& name, const QByteArray& bytes);
Error cannotWrite(const QFileDevice& file);

} // namespace corbel
