#include "operations/operations.h"

#include "operations/arranging/entity_scatter.h"
#include "operations/merging/conflicts.h"
#include "operations/player_commands.h"
#include "operations/sky_commands.h"

namespace corbel {

void addOperations(Editor& editor) {
    for (const auto add : {addFileCommands,          addPackCommands,       addMergeCommands,     addRelinkCommands,
                           addHistoryCommands,       addPieceCommands,      addClipboardCommands, addSelectionCommands,
                           addCarveCommands,         addHeightCommands,     addSlabCommands,      addSculptCommands,
                           addPaintCommands,         addMaterialCommands,   addBrushCommands,     addImageImportCommand,
                           addCorridorCommands,      addPlacingCommands,    addObjectCommands,    addArrangeMenu,
                           addHidingCommands,        addScatterCommand,     addRayCommands,       addWorldCommands,
                           addSkyCommands,           addRandomCommands,     addProblemCommands,   addCameraCommands,
                           addPlayerSettingCommands, addSoundImportCommands}) {
        add(editor);
    }
}

} // namespace corbel
