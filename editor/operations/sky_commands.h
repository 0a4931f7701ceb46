// Commands for the sun and the sky.
#pragma once

#include "document/editor.h"

namespace corbel {

/// Brings the daylight into step with one of the world's settings that has just been changed.
void followSetting(WorldSettings& settings, const std::string& name, const QString& folder);

void addSkyCommands(Editor& editor);

} // namespace corbel
