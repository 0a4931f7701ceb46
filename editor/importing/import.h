// From an artist's file to a Corbel model, in this process.
#pragma once

#include "assets/model.h"
#include "importing/plugins.h"

namespace corbel {

inline constexpr qint64 sourceSizeLimit = qint64{256} << 20;

/// The properties of ModelEdits that the dialog and the command line offer.
inline constexpr std::array importSettings{"scale", "up", "yaw", "origin", "collision"};

/// Reads `source` and writes its textures into the texture folder of the model file `target`, but not that file
/// itself. They are looked for around the source, and in `assets` if that is given.
Result<Model> importModel(const Plugins& plugins, const QString& source, const QString& target,
                          const QString& assets = {});

/// A new import with the edits and the attached clips of the model that it replaces.
Model withEditsOf(const Model& fresh, const Model& old);
/// `model` with the clips of `animation` added, bone by bone by name. `stem` is the name of its file.
Result<Model> withClipsOf(const Model& model, const Model& animation, const QString& stem);

/// What a take of `animation` is called once attached to `model`.
QString attachedName(const Model& model, const Model& animation, const QString& take, const QString& stem);

/// Changes when the file does. Empty if it is not there.
QString stampOf(const QString& path);
/// `path` is that of the model's own file. Empty for a model that has no source.
QString sourceOf(const Model& model, const QString& path);

/// Refuses to import `source` over the model file `path` unless that was imported from it, or from a file of its name
/// that has since moved. `old` is what the file holds, or null if it cannot be read.
Result<> checkSameSource(const Model* old, const QString& path, const QString& source);

} // namespace corbel
