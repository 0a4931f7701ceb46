#pragma once
// The few things that Corbel asks of git.

#include "core/result.h"

#include <QStringList>

namespace corbel {

/// The file at `path` as a revision of its repository has it.
Result<QByteArray> contentAtRevision(const QString& path, const QString& revision);

/// Merges line by line. Where both change the same lines, and for all of it if there is no git, `favoured` wins.
QString mergeLines(const QString& base, const QString& favoured, const QString& other);

/// Has the repository that holds `folder` merge levels with the program at `program`. Says what it did.
Result<QStringList> installMergeDriver(const QString& folder, const QString& program);

} // namespace corbel
