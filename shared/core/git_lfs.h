// Git LFS keeps a large file on a server, and a checkout that has not fetched it holds a short text in its place.
#pragma once

#include "core/result.h"

#include <QByteArrayView>

namespace corbel {

/// Refuses such a text, given the start of a file. `name` is what the error calls the file.
Result<> refuseLfsPointer(QByteArrayView start, const QString& name);

/// The same for a file that another library is about to read. One that cannot be opened passes.
Result<> refuseLfsPointer(const QString& path);

} // namespace corbel
