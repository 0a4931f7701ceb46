#include "quake/conversion.h"

#include "quake/fgd_file.h"
#include "quake/level_classes.h"
#include "world/objects/family.h"

#include <QDir>

namespace corbel::quake {
namespace {

/// Quake's own, so that every jump and step of the map can be made.
void setPlayer(WorldSettings& settings) {
    settings.playerHeight = 56 / unitsToAMetre;
    settings.playerWidth = 0.9; // A little less than Quake's 1, which fills some passages exactly.
    settings.playerStep = 0.57;
    settings.playerSpeed = 200 / unitsToAMetre;
    settings.playerRun = 320 / unitsToAMetre;
    settings.playerJump = 45 / unitsToAMetre;
    settings.gravity = 800 / unitsToAMetre;
}

/// Gives the world a grid that holds the map, and moves the map's shapes onto that.
Result<> layOutGrid(Conversion& conversion) {
    constexpr double margin = 2;
    constexpr double step = 2; // So that the map's own grid stays on the level's.
    constexpr double mostCells = 1024 * 1024;
    Box box;
    for (const Source& source : conversion.sources) {
        box.add(source.bounds);
    }
    if (box.empty()) {
        return fail(Text::tr("It holds no brushes. Check that it is the right file."));
    }
    if (box.max.y - box.min.y > 2 * (heightLimit - margin - step)) {
        return fail(Text::tr("It is more than %1 m tall. Simplify or split it in the program that made it.")
                        .arg(2 * heightLimit));
    }
    const bool fitsInHeight = std::max(box.max.y, -box.min.y) < heightLimit - margin;
    const double lift = fitsInHeight ? 0 : -snapped(box.centre().y, step);
    conversion.offset = atHeight(glm::ceil((margin - ground(box.min)) / step) * step, lift) + 0.0;

    const Vec2 extent = ground(box.max + conversion.offset) + margin;
    double cellSize = WorldSettings().cellSize;
    while (std::max(extent.x, extent.y) > gridLimit * cellSize ||
           extent.x * extent.y > mostCells * cellSize * cellSize) {
        cellSize *= 2;
    }
    CORBEL_TRY(check(propertyNamed<WorldSettings>("cell-size").field, cellSize));
    const glm::ivec2 cells(glm::ceil(extent / cellSize));
    conversion.world = World(cells.x, cells.y);
    conversion.world.editSettings().cellSize = cellSize;

    const glm::dmat4 shift = Motion::by(conversion.offset).matrix;
    for (Source& source : conversion.sources) {
        source.bounds = {};
        for (Brush& brush : source.shapes) {
            brush.block.transform(shift);
            source.bounds.add(brush.block.bounds);
        }
    }
    return {};
}

Result<> checkCounts(const Map& map) {
    std::size_t brushes = 0;
    for (const MapEntity& entity : map.entities) {
        brushes += entity.brushes.size();
    }
    return checkObjectRoom(brushes + map.entities.size());
}

/// The file that TrenchBroom was told to use, or else those in the game's folder or beside the map.
std::vector<FgdClass> definitionsFor(const MapEntity& worldspawn, const QString& mapFolder, const QString& assets,
                                     QStringList& report) {
    const QFileInfo named(QDir(mapFolder), worldspawn.text("_tb_def").section(':', 1).replace('\\', '/'));
    QFileInfoList files;
    if (named.isFile()) {
        files.append(named);
    }
    for (const QString& folder : {assets, mapFolder}) {
        if (files.empty() && !folder.isEmpty()) {
            files = QDir(folder).entryInfoList({"*.fgd"}, QDir::Files, QDir::Name);
        }
    }
    std::vector<FgdClass> classes;
    for (const QFileInfo& file : files) {
        if (const Result<std::vector<FgdClass>> read = loadFgd(file.filePath())) {
            classes.insert(classes.end(), read->begin(), read->end());
            report.append(Text::tr("The entity classes are from “%1”.").arg(file.fileName()));
        } else {
            report.append(read.error().message);
        }
    }
    return classes;
}

} // namespace

bool Source::isPartOfWorld() const {
    return className() == "worldspawn" || className() == "func_group";
}

Vec3 Conversion::pointOf(const Vec3& inMap) const {
    const Vec3 point = storedPoint(levelAxesOf(inMap) / unitsToAMetre + offset);
    return atHeight(ground(point), std::clamp(point.y, -heightLimit, heightLimit));
}

std::vector<const Source*> Conversion::targetsOf(const MapEntity& entity, const char* key) const {
    constexpr std::size_t mostTargets = 1000;
    std::vector<const Source*> targets;
    auto [each, end] = byTargetName.equal_range(entity.text(key));
    for (; each != end && targets.size() < mostTargets; ++each) {
        targets.push_back(each->second);
    }
    return targets;
}

Result<ImportedWorld> convert(Map map, const QString& mapFolder, const QString& assets) {
    CORBEL_TRY(checkCounts(map));
    const auto first = std::ranges::find(map.entities, "worldspawn", &MapEntity::className);
    const MapEntity worldspawn{first == map.entities.end() ? MapEntity().keys : first->keys};

    ImportedWorld result;
    Textures textures(mapFolder, worldspawn.text("wad").split(';', Qt::SkipEmptyParts), assets, result);
    Conversion conversion{
        .world = result.world, .textures = textures, .report = result.report, .worldspawn = worldspawn};
    for (MapEntity& entity : map.entities) {
        conversion.sources.push_back({std::move(entity)});
    }
    for (const Source& source : conversion.sources) {
        if (source.has("targetname")) {
            conversion.byTargetName.emplace(source.text("targetname"), &source);
        }
    }
    shapeBrushes(conversion);
    CORBEL_TRY(layOutGrid(conversion));
    result.offset = conversion.offset;
    result.world.editSettings().title = worldspawn.text("message").replace("\\n", " ").simplified();
    setPlayer(result.world.editSettings());
    result.world.editSettings().bakeDensity = 4; // Twice Quake's.

    addLayers(conversion);
    addGroups(conversion);
    openCells(conversion);
    addLights(conversion);
    addEntities(conversion);
    addWater(conversion);
    mendFamilies(result.world);
    removeEmptyParents(result.world);

    declareClasses(result.world, definitionsFor(worldspawn, mapFolder, assets, result.report), ClassesWanted::InUse);
    textures.reportMissing();
    result.report += conversion.tally.sentences();
    if (map.patches > 0) {
        result.report.append(Text::tr("Curved patches left out: %1").arg(map.patches));
    }
    return result;
}

} // namespace corbel::quake
