// An Inspector row that links to one of the level's curves.
#pragma once

#include "document/inspector_section.h"
#include "world/world.h"

namespace corbel {

/// Turns the row of that name, which holds an id, into a list of the curves. It does nothing if there is no such row.
void offerCurves(InspectorSection& section, const std::string& name, const World& world);

} // namespace corbel
