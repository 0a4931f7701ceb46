// The Inspector's rows for the player: its model, its clips and how it moves.
#pragma once

#include "document/editor.h"
#include "document/inspector_section.h"

namespace corbel {

std::vector<InspectorSection> playerSections(const Editor& editor);

} // namespace corbel
