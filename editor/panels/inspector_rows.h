// What the Inspector shows for a selection.
#pragma once

#include "document/editor.h"
#include "document/inspector_section.h"

namespace corbel {

/// For the world's settings of these names, in this order, as far as they apply.
std::vector<InspectorRow> settingRows(const World& world, const std::vector<std::string>& names);
std::vector<InspectorSection> cellSections(const World& world, const Selection& selection);
/// Those of the selected objects and cells, or of the world if nothing is selected.
std::vector<InspectorSection> inspectorSections(const Editor& editor);

} // namespace corbel
