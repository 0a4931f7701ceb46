#include "cube/conversion.h"

#include "core/text.h"

namespace corbel::cube {

ImportedWorld convert(const Map& map, const Config& config, const QString& assets) {
    ImportedWorld result{World(map.side, map.side)};
    WorldSettings& settings = result.world.editSettings();
    settings.title = map.title;
    settings.cellSize = unit;
    settings.exposure = 0.5; // The game shows its light brighter than it is.
    settings.playerHeight = snapped(5.2 * unit);
    settings.playerWidth = snapped(2.2 * unit);
    settings.playerStep = snapped(1.25 * unit);
    settings.playerSlope = 52; // One such step to a cell.
    // One byte is a grey, and three are a colour.
    const Vec3 grey(map.ambient == 0 ? 10 : map.ambient);
    const Vec3 colour(map.ambient >> 16, map.ambient >> 8 & 0xFF, map.ambient & 0xFF);
    const Vec3 ambient = map.ambient > 0xFF ? colour : grey;
    settings.ambient = snapped(glm::max(ambient / 255.0 * 0.4, 0.04));
    if (map.licence.isEmpty()) {
        result.report.append(Text::tr("The map states no licence. Ask its maker before you pass it on."));
    } else {
        result.report.append(Text::tr("The map's licence is %1. It holds for this copy too.").arg(map.licence));
    }

    convertCells(map, convertTextures(map, config, assets, result), result);
    convertThings(map, config, result);

    convertWater(map, result);
    convertSounds(map, config, assets, result);
    result.report.append(Text::tr("Corbel's own sky and sun take the place of the map's sky box and fog."));
    if (!config.unknown.empty()) {
        result.report.append(Text::tr("These lines of its config were passed over: %1").arg(config.unknown.join(", ")));
    }
    return result;
}

} // namespace corbel::cube
