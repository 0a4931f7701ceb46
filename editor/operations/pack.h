// Gathers a level, its light, the levels that it leads to and all their assets into one folder. Built-in assets are
// left out, since every player has them. Any thread may call this on a snapshot.
#pragma once

#include "formats/lit_level.h"

namespace corbel {

/// Writes nothing if something is missing, or if a file lies outside its level's folder and `takesOutside` is not set.
/// Gives a sentence for each thing that the user should know.
Result<QStringList> pack(const LitLevel& first, const QString& target, bool takesOutside);

} // namespace corbel
