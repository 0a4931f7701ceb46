// Commands for the sun and the sky.
#pragma once

#include "document/editor.h"

namespace corbel {

/// Brings the daylight into step with the setting of that name, which has just been changed from what `before` has.
void followSetting(WorldSettings& settings, const WorldSettings& before, const std::string& name,
                   const QString& folder);

void addSkyCommands(Editor& editor);

} // namespace corbel
