#include "operations/operations.h"

namespace corbel {

void addOperations(Editor& editor) {
    for (const auto add :
         {addFileCommands,      addPackCommands,      addRelinkCommands,   addHistoryCommands, addPieceCommands,
          addClipboardCommands, addSelectionCommands, addCarveCommands,    addHeightCommands,  addSlabCommands,
          addSculptCommands,    addPaintCommands,     addMaterialCommands, addBrushCommands,   addImageImportCommand,
          addShapeCommands,     addCorridorCommands,  addObjectCommands,   addEntityCommands,  addPlacingCommands,
          addSplineCommands,    addPointFileCommands, addWorldCommands,    addRandomCommands,  addProblemCommands,
          addCameraCommands}) {
        add(editor);
    }
}

} // namespace corbel
