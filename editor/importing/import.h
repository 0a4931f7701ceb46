// From an artist's file to a Corbel model, in this process.
#pragma once

#include "assets/models/model.h"
#include "importing/plugins.h"

namespace corbel {

inline constexpr qint64 sourceSizeLimit = qint64{256} << 20;

/// The properties of ModelEdits that the dialog and the command line offer.
inline constexpr std::array importSettings{"scale", "up", "front", "yaw", "origin", "collision"};

/// Reads `source` and writes its textures into the texture folder of the model file `target`, but not that file
/// itself. They are looked for around the source, and in `assets` if that is given.
Result<Model> importModel(const Plugins& plugins, const QString& source, const QString& target,
                          const QString& assets = {});

/// Changes when the file's content does. Empty if it cannot be read.
QString contentDigestOf(const QString& source);
/// Changes when the file does. Empty if it is not there.
QString stampOf(const QString& path);
/// `path` is that of the model's own file. Empty for a model that has no source.
QString sourceOf(const Model& model, const QString& path);

/// Refuses to import `source` over the model file `path` unless that was imported from it, or from a file of its name
/// that has since moved. `old` is what the file holds, or null if it cannot be read.
Result<> checkSameSource(const Model* old, const QString& path, const QString& source);

} // namespace corbel
