// Gives a model the clips of other files, and keeps those and its edits through a new import.
#pragma once

#include "assets/models/model.h"

namespace corbel {

/// Whether withClipsOf() finds bones for the clips, without the work of that.
bool canTakeClipsOf(const Model& model, const Model& animation);
/// `model` with the clips of `animation` added. `stem` is the name of its file.
Result<Model> withClipsOf(const Model& model, const Model& animation, const QString& stem);
/// What a take of `animation` is called once attached to `model`.
QString attachedName(const Model& model, const Model& animation, const QString& take, const QString& stem);

/// A new import with the edits and the attached clips of the model that it replaces.
Model withEditsOf(const Model& fresh, const Model& old);
/// The same model with other edits. Its attached clips follow a change to the bone map.
Model withEdits(const Model& model, const ModelEdits& edits);

} // namespace corbel
