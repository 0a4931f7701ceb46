// Gathers a level, its light, the levels that it leads to and all their assets into one folder. Built-in assets are
// left out, since every player has them. Any thread may call this on a snapshot.
#pragma once

#include "document/file_jobs.h"
#include "scene/lit_level.h"

namespace corbel {

struct PackOptions {
    bool takesOutside = false; ///< Files that lie outside their level's folder may be passed on.
    bool replaces = false;     ///< As in OutputFile.
};

/// Writes nothing if something is missing, or if the options forbid any part of it. It never removes a level. Gives a
/// sentence for each thing that the user should know.
Result<QStringList> pack(const LitLevel& first, const QString& target, const PackOptions& options,
                         WorkProgress& progress);

} // namespace corbel
