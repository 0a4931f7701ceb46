// Finds the images that an imported model names, and copies them beside it.
#pragma once

#include "api/plugin.h"
#include "assets/models/model.h"

namespace corbel {

inline constexpr qint64 textureSizeLimit = qint64{512} << 20;

/// The file that `named` most likely means, for a model that lies in one of `folders`: despite backslashes, drive
/// letters, letter case and another ending. Empty if there is none.
QString findTexture(const QString& named, const QStringList& folders);

/// Puts image files, given by name, into a model's texture folder. One that was retouched there since an earlier import
/// stays, and one of unknown origin is set aside. Gives a sentence for each of those.
Result<QStringList> putTextures(const std::map<QString, QByteArray>& files, const QString& folder);

/// The start of the report's sentence on a colour image that is missing, up to the name of its folder.
QString placeholderNoteFor(const QString& image);

/// Writes each into `target` as a material reads it, under a name that cannot lead out of there, and names it in its
/// part. A colour image that is missing is named all the same, so it shows as a placeholder until it is put there.
/// Gives the paths of the files that it read.
Result<QStringList> takeTextures(ImportedModel& model, const QStringList& folders, const QString& target);

} // namespace corbel
