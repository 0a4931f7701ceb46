// Saves the open level: its file, the models that it has edited, and its light.
#pragma once

#include "document/editor.h"

namespace corbel {

/// The name of a file which saving the level in place would write, and which another program has changed since it was
/// read. Empty if there is none.
QString fileChangedOutside(Editor& editor);

/// To its own file or to another. Unless it `replaces`, it refuses to write over work that the editor has not seen.
/// Gives a sentence for each thing that the user should know.
Result<QStringList> saveLevel(Editor& editor, const QString& path, bool replaces);

} // namespace corbel
