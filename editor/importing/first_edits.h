// The edits that a model starts out with, from what its names and its skeleton say of it.
#pragma once

#include "assets/models/model.h"
#include "commands/command.h"

namespace corbel {

/// `stem` is the name of its file.
ModelEdits firstEditsOf(const ModelContent& content, const QString& stem);
/// Has a take whose name says that it is a death stop at its end.
void holdIfFinal(ModelEdits& edits, const QString& take, const QString& clip);
/// Whether any bone or blend shape changes in it.
bool movesAnything(const Take& take);

/// Sets each that has an argument. A yaw that comes without a front is the whole turn, so no front is left.
ModelEdits withSettings(ModelEdits edits, const Arguments& arguments);

} // namespace corbel
