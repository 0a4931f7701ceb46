// Shapes floors like land: brushes on their corners, and heights from an image.
#pragma once

#include "document/editor.h"
#include "tools/tool.h"

namespace corbel::terrain {

/// The brush, its radius and its strength. The command and the tool share them.
std::vector<Field> brushFields();

void addBrushCommand(Editor& editor);
void addHeightmapCommands(Editor& editor);
Tool terrainTool();

} // namespace corbel::terrain
