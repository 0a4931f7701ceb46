#include "operations/operations.h"

namespace corbel {

void addOperations(Editor& editor) {
    for (const auto add :
         {addFileCommands,      addPackCommands,      addRelinkCommands,   addHistoryCommands, addPieceCommands,
          addClipboardCommands, addSelectionCommands, addCarveCommands,    addHeightCommands,  addSlabCommands,
          addSculptCommands,    addPaintCommands,     addMaterialCommands, addBrushCommands,   addShapeCommands,
          addCorridorCommands,  addObjectCommands,    addEntityCommands,   addPlacingCommands, addSplineCommands,
          addWorldCommands,     addProblemCommands,   addCameraCommands}) {
        add(editor);
    }
}

} // namespace corbel
