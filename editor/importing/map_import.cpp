#include "importing/map_import.h"

#include "core/text.h"
#include "document/waiting.h"
#include "formats/files.h"
#include "formats/world_file.h"
#include "world/objects/family.h"

#include <QDir>

namespace corbel {
namespace {

/// The player and models keep their size, and every surface its light.
Result<> scaleMap(World& world, double scale) {
    WorldSettings& settings = world.editSettings();
    settings.cellSize *= scale;
    CORBEL_TRY(check(propertyNamed<WorldSettings>("cell-size").field, settings.cellSize));
    const auto scaleHeights = [&](Surface& surface) {
        Corners heights = surface.corners();
        std::ranges::transform(heights, heights.begin(), [&](Mm height) { return toMm(toMetres(height) * scale); });
        surface = Surface::through(heights);
    };
    world.changeCells(world.openBounds(), [&](Cell& cell) {
        for (Half& half : cell.halves) {
            scaleHeights(half.floor);
            scaleHeights(half.ceiling);
        }
        for (Slab& slab : cell.slabs) {
            scaleHeights(slab.bottom);
            scaleHeights(slab.top);
        }
    });
    transformAllObjects(world, {.matrix = glm::dmat3(scale), .reshapes = true});
    World(world).forEachObject([&](auto object) {
        object.scale = 1;
        world.put(std::move(object));
    });
    return {};
}

Result<WorldImporter> importerOf(const Plugins& plugins, const QString& source) {
    if (const WorldImporter* importer = plugins.worldImporterFor(source)) {
        return *importer;
    }
    return fail(Text::tr("“%1” is not a kind of map that a plugin reads. Choose a Quake .map or a Cube .cgz file.")
                    .arg(QDir::toNativeSeparators(source)));
}

Result<> writeMap(const ImportedWorld& map, const QString& source, const QString& target, bool replaces) {
    const QFileInfo file(target);
    const OutputFile output{target, QFileInfo(source).absoluteFilePath(), replaces};
    const QByteArray level = writeWorld(map.world);
    if (digestOfFile(target) != digestOf(level)) {
        CORBEL_TRY(checkOutput(output));
    }
    for (const auto& [name, bytes] : map.files) {
        if (!file.dir().exists(name)) { // One that is there may have been retouched.
            CORBEL_TRY(writeInside(file.absolutePath(), name, bytes));
        }
    }
    QDir().mkpath(file.absolutePath());
    return writeOutput(output, level);
}

Result<Value> importAndOpen(Editor& editor, const Plugins& plugins, const Arguments& arguments) {
    const QString source = arguments["path"].text();
    const QString target = arguments["target"].text();
    if (!target.endsWith(".corbel")) {
        return fail(Text::tr("The level's file name must end in .corbel."));
    }
    const Result<WorldImporter> importer = importerOf(plugins, source);
    CORBEL_TRY(importer);
    const Result<ImportedWorld> map =
        waitFor(editor, Text::tr("Importing %1…").arg(QFileInfo(source).fileName()),
                [read = importer->read, source, assets = arguments["assets"].text()] { return read(source, assets); });
    CORBEL_TRY(map);
    CORBEL_TRY(writeMap(*map, source, target, arguments["replace"].flag()));
    CORBEL_TRY(editor.run({"world open", {{"path", target}}}));
    if (editor.jobs.returnsEarly) {
        Q_EMIT editor.jobs.reported(Text::tr("Import"), map->report);
    }
    return listOf(map->report);
}

} // namespace

Result<ImportedWorld> importMap(const Plugins& plugins, const QString& source, const QString& target,
                                const QString& assets, double scale, bool replaces) {
    const Result<WorldImporter> importer = importerOf(plugins, source);
    CORBEL_TRY(importer);
    Result<ImportedWorld> map = importer->read(source, assets);
    CORBEL_TRY(map);
    if (scale != 1) {
        CORBEL_TRY(scaleMap(map->world, scale));
        map->offset *= scale;
    }
    CORBEL_TRY(writeMap(*map, source, target, replaces));
    return map;
}

void addMapImportCommand(Editor& editor, const Plugins& plugins) {
    QStringList endings;
    for (const WorldImporter& importer : plugins.worldImporters) {
        endings += importer.endings;
    }
    if (endings.empty()) {
        return;
    }
    Field target = fileField(Text::tr("Save as"), FieldType::FileToSave, "corbel");
    target.name = "target";
    editor.commands.add(
        {.id = "world import",
         .title = Text::tr("Import Map…"),
         .help = Text::tr("Converts a map of another game, saves it and opens it. With the game's folder it gets the "
                          "real textures."),
         .parameters =
             {fileField(Text::tr("Map"), FieldType::FileToOpen, endings.join(' ')), target,
              typedField("assets", Text::tr("The game's folder (optional)"), FieldType::Folder).option().optional(""),
              replaceField()},
         .capability = Capability::File,
         .menu = "file/exchange",
         .replacesWorld = true,
         .asksInForm = true,
         .run = [&](const Arguments& arguments) { return importAndOpen(editor, plugins, arguments); }});
}

} // namespace corbel
