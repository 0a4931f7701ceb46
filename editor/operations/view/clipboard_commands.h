// The selection as a piece, for the clipboard and for prefab files.
#pragma once

#include "document/editor.h"
#include "formats/prefab_file.h"

namespace corbel {

/// The selected cells and objects, with the objects in those cells and the cells that those objects hold.
Selection wholeSelection(const Editor& editor);
/// Writes that as a prefab to the arguments' `path`, and gives the piece. It refuses one that would hold itself.
Result<Piece> saveSelectionAsPrefab(Editor& editor, const Arguments& arguments);

} // namespace corbel
