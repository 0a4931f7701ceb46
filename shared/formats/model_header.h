// The JSON at the start of a model's file: its edits, and where it came from.
#pragma once

#include "assets/models/model.h"

#include <QJsonObject>

namespace corbel {

QJsonObject modelHeaderOf(const Model& model);
Result<ModelEdits> editsInHeader(const QJsonObject& json);
ModelSource sourceInHeader(const QJsonObject& json);

} // namespace corbel
