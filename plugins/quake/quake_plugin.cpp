// Imports and exports Quake maps, and imports the entity classes of `.fgd` files.
#include "api/editing.h"
#include "formats/files.h"
#include "quake/conversion.h"
#include "quake/export.h"
#include "quake/level_classes.h"

#include <QDir>

namespace corbel::quake {
namespace {

Result<ImportedWorld> importQuakeMap(const QString& path, const QString& assets) {
    if (!assets.isEmpty() && !QFileInfo(assets).isDir()) {
        return fail(Text::tr("“%1” is not a folder. Check the path.").arg(QDir::toNativeSeparators(assets)));
    }
    const Result<QString> text = readText(path, mapSizeLimit);
    CORBEL_TRY(text);
    Result<ImportedWorld> imported = readMap(*text).and_then(
        [&](Map map) { return convert(std::move(map), QFileInfo(path).absolutePath(), assets); });
    if (!imported) {
        return fail(
            Text::tr("“%1” cannot be imported. %2").arg(QDir::toNativeSeparators(path), imported.error().message));
    }
    return imported;
}

/// The script goes in by a command of its own, so that History needs no file to do it again.
Result<Value> importClasses(Editor& editor, const Arguments& arguments) {
    const Result<std::vector<FgdClass>> definitions = loadFgd(arguments["path"].text());
    CORBEL_TRY(definitions);
    World world = editor.world();
    const QStringList names = declareClasses(world, *definitions, ClassesWanted::Defined);
    CORBEL_TRY(editor.run({"level-code set", {{"text", world.script()}}}));
    Q_EMIT editor.notice(Text::tr("Entity classes added to the level's script: %1").arg(names.size()));
    return listOf(names);
}

void addClassImport(Editor& editor) {
    editor.commands.add(
        {.id = "class import",
         .title = Text::tr("Import Entity Classes…"),
         .help = Text::tr("Declares the classes of an .fgd file in the level's script, and returns their names."),
         .parameters = {fileField(Text::tr("Entity definitions"), FieldType::FileToOpen, "fgd")},
         .capability = Capability::File,
         .menu = "file/exchange",
         .run = [&editor](const Arguments& arguments) { return importClasses(editor, arguments); }});
}

} // namespace

class QuakePlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addWorldImporter({Text::tr("Quake maps"), {"map"}, importQuakeMap});
        host.addExporter({.word = "quake", .title = Text::tr("Quake Map"), .ending = "map", .write = exportMap});
        host.addCommands(addClassImport);
    }
};

} // namespace corbel::quake

#include "quake_plugin.moc"
