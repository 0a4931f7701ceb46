// Finds the images that an imported model names, and copies them beside it.
#pragma once

#include "api/plugin.h"

namespace corbel {

/// The file that `named` most likely means, for a model that lies in one of `folders`: despite backslashes, drive
/// letters, letter case and another ending. Empty if there is none.
QString findTexture(const QString& named, const QStringList& folders);

/// Writes each into `target`, under a name that cannot lead out of it, and names it in its part. One that is missing
/// is named all the same, so it shows as a placeholder until it is put there.
Result<> takeTextures(ImportedModel& model, const QStringList& folders, const QString& target);

} // namespace corbel
