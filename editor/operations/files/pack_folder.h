// The folder that a pack is written into, which may hold an earlier pack and work that was done there since.
#pragma once

#include "document/file_jobs.h"
#include "scene/lit_level.h"

namespace corbel {

struct PackedFile {
    QString source;                  ///< The path of what it is made from. Empty for a level that has no file.
    std::optional<QByteArray> bytes; ///< Nothing for a plain copy.
};

struct PackContent {
    std::vector<LitLevel> levels;        ///< The one to start with comes first.
    std::map<QString, PackedFile> files; ///< By their paths in the pack. The levels are among them.
};

/// Writes nothing if a file is in the way. Gives a sentence for each thing that the user should know. A cancel
/// stops it between assets, and leaves the levels of an earlier pack as they were.
Result<QStringList> writePack(const PackContent& content, const QString& folder, bool replaces, WorkProgress& progress);

} // namespace corbel
