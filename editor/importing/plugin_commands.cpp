// The commands that plugins bring: exports, map imports and their own.
#include "core/text.h"
#include "importing/map_import.h"
#include "importing/plugins.h"
#include "scene/scene.h"
#include "world/objects/layers.h"

#include <QFileInfo>

namespace corbel {

namespace {

Result<QStringList> writeWith(const Exporter& exporter, const LitLevel& level, const QString& path) {
    const World world = withoutOmitted(level.world);
    if (exporter.writeScene) {
        return exporter.writeScene(Scene(world, level.models(), level.lightmap), path);
    }
    return exporter.write(world, level.folder, path);
}

} // namespace

Result<QStringList> exportWith(const Exporter& exporter, const LitLevel& level, const QString& path, bool replaces) {
    const OutputFile output{path, "export", replaces};
    CORBEL_TRY(checkOutput(output));
    Result<QStringList> report = writeWith(exporter, level, path);
    if (report) {
        noteOutput(output);
    }
    return report;
}

void addPluginCommands(Editor& editor, const Plugins& plugins) {
    addMapImportCommand(editor, plugins);
    for (const auto& add : plugins.commandSets) {
        add(editor);
    }
    editor.addQuery("plugin list", Text::tr("A dict of each plugin's name and, if it did not load, the reason."), {},
                    [&plugins](const World&, const Arguments&) {
                        List pairs;
                        for (const Plugins::Entry& entry : plugins.entries) {
                            pairs.insert(pairs.end(), {QFileInfo(entry.path).completeBaseName(), entry.failure});
                        }
                        return Value(pairs);
                    });
    for (const Exporter& exporter : plugins.exporters) {
        editor.commands.add(
            {.id = "export " + exporter.word.toStdString(),
             .title = Text::tr("Export %1…").arg(exporter.title),
             .help = Text::tr("Writes the level in this format, and returns what was left out."),
             .parameters = {fileField(exporter.title, FieldType::FileToSave, exporter.ending), replaceField()},
             .capability = Capability::File,
             .menu = "file/export",
             .run = [&editor, &exporter](const Arguments& arguments) {
                 return editor.jobs
                     .run(exporter.title,
                          std::bind_front(exportWith, exporter, editor.snapshot(), arguments["path"].text(),
                                          arguments["replace"].flag()),
                          [&editor](bool succeeded) {
                              if (succeeded) {
                                  Q_EMIT editor.notice(Text::tr("Exported."));
                              }
                          })
                     .map(listOf<QStringList>);
             }});
    }
}

} // namespace corbel
