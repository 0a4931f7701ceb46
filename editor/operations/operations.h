// Each file here registers its own commands. This is the list of them, in menu order.
#pragma once

#include "document/editor.h"

namespace corbel {

void addFileCommands(Editor& editor);
void addPackCommands(Editor& editor);
void addRelinkCommands(Editor& editor);
void addHistoryCommands(Editor& editor);
void addPieceCommands(Editor& editor);
void addClipboardCommands(Editor& editor);
void addSelectionCommands(Editor& editor);
void addCarveCommands(Editor& editor);
void addHeightCommands(Editor& editor);
void addSlabCommands(Editor& editor);
void addSculptCommands(Editor& editor);
void addPaintCommands(Editor& editor);
void addMaterialCommands(Editor& editor);
void addBrushCommands(Editor& editor);
void addImageImportCommand(Editor& editor);
void addSoundImportCommands(Editor& editor);

void addCorridorCommands(Editor& editor);
void addPlacingCommands(Editor& editor);
/// With those of each kind.
void addObjectCommands(Editor& editor);
/// addObjectCommands() calls it.
void addTransformCommands(Editor& editor);
void addArrangeMenu(Editor& editor);
void addHidingCommands(Editor& editor);
void addRayCommands(Editor& editor);
void addWorldCommands(Editor& editor);
void addRandomCommands(Editor& editor);
void addProblemCommands(Editor& editor);
void addCameraCommands(Editor& editor);

/// All of the above.
void addOperations(Editor& editor);

} // namespace corbel
