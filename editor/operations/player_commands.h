// The player's body: presets for how it moves, and its model.
#pragma once

#include "document/editor.h"

namespace corbel {

Field bodyPresetField();
/// The word of the preset that the settings agree with. Empty if there is none.
QString bodyPresetOf(const WorldSettings& settings);
void addPlayerSettingCommands(Editor& editor);

} // namespace corbel
