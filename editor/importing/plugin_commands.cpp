// The commands that plugins bring: exports, map imports and their own.
#include "core/text.h"
#include "importing/exports.h"
#include "importing/map_import.h"
#include "importing/plugins.h"

#include <QFileInfo>

namespace corbel {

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
    addExportCommands(editor, plugins);
}

} // namespace corbel
