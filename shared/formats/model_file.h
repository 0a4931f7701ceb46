// The `.cmodel` file, which holds all that the player needs of a model.
#pragma once

#include "assets/models/model.h"

namespace corbel {

inline constexpr const char* modelEnding = ".cmodel";

inline constexpr qint64 modelSizeLimit = qint64{1024} << 20;

QByteArray writeModel(const Model& model);
/// `name` is what errors call the file.
Result<Model> readModel(const QByteArray& bytes, const QString& name);
Result<Model> loadModel(const QString& path);
/// The file of the model with this name: in `folder`, which may be empty, or else a built-in one. Empty if neither.
QString findModelFile(const QString& name, const QString& folder);
/// Makes its folder too.
Result<> saveModel(const Model& model, const QString& path);

} // namespace corbel
