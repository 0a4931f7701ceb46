// From a Cube map to a Corbel world, in parts that each have a file. Seen from above both have x to the east
// and the other ground axis to the south, so a cell keeps its numbers and nothing is mirrored.
#pragma once

#include "api/plugin.h"
#include "cube/cgz_file.h"
#include "cube/map_config.h"

namespace corbel::cube {

inline constexpr Mm unitMm = 360;
inline constexpr double unit = toMetres(unitMm);

/// By slot.
using Finishes = std::array<Finish, 256>;

/// `assets` is the game's folder, or empty.
Finishes convertTextures(const Map& map, const Config& config, const QString& assets, ImportedWorld& result);
void convertCells(const Map& map, const Finishes& finishes, ImportedWorld& result);
/// After the cells.
void convertThings(const Map& map, const Config& config, ImportedWorld& result);

void convertWater(const Map& map, ImportedWorld& result);
void convertSounds(const Map& map, const Config& config, const QString& assets, ImportedWorld& result);

/// All of those, and what holds for the whole map.
ImportedWorld convert(const Map& map, const Config& config, const QString& assets);

} // namespace corbel::cube
