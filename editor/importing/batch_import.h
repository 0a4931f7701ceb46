// Many files at once: a character with its clips, or a kit of props.
#pragma once

#include <QStringList>

namespace corbel {

/// Of these files and of those in these folders, the ones that have one of the endings. A kit often holds each model
/// in several formats, and then only the best is among them.
QStringList modelFilesAmong(const QStringList& paths, const QStringList& endings);

} // namespace corbel
