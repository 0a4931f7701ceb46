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

/// `weights` say how much of the brush each grid point gets.
Result<Value> paintGround(World& world, const Region& cells, const std::map<CellPos, double>& weights,
                          const QString& material);
/// Fades those out towards each wall that has a floor, unless the stroke starts inside that wall.
void spareHouses(const World& world, const Vec2& start, std::map<CellPos, double>& weights);

} // namespace corbel::terrain
