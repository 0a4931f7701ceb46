// Whole-file reading and writing, with errors that name the file and the cause.
#pragma once

#include "core/result.h"

#include <QByteArray>

class QFileDevice;

namespace corbel {

inline constexpr qint64 megabyte = 1 << 20;

/// Refuses a file of more than `limit` bytes without reading it.
Result<QByteArray> readBytes(const QString& path, qint64 limit);
/// The same for text, with its line ends as "\n".
Result<QString> readText(const QString& path, qint64 limit);
/// Whether a name that a world gives stays inside the world's folder.
bool staysInside(const QString& name);

/// Whether the file is in the folder or below it, once links are followed. It need not exist.
bool liesInside(const QString& path, const QString& folder);

/// Replaces the file only once all of the new one is written.
Result<> writeBytes(const QString& path, const QByteArray& bytes);
/// The same for a name that came from outside. It makes the folders, and refuses to leave `folder`.
Result<> writeInside(const QString& folder, const QString& name, const QByteArray& bytes);
Error cannotWrite(const QFileDevice& file);

} // namespace corbel
