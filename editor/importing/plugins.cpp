#include "importing/plugins.h"

#include "core/text.h"

#include <QDir>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>
#include <QStandardPaths>

namespace corbel {

QStringList Plugins::usualFolders() {
    return {QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/corbel/plugins"),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/plugins"};
}

Plugins::Plugins(const QStringList& folders) {
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (!QLibrary::isLibrary(file.fileName())) {
                continue;
            }
            QPluginLoader loader(file.absoluteFilePath());
            Entry& entry = entries.emplace_back(Entry{file.absoluteFilePath()});
            const QString interface = loader.metaData().value("IID").toString();
            if (!interface.isEmpty() && interface != CORBEL_PLUGIN_IID) {
                entry.failure =
                    Text::tr("It is made for “%1”, and this Corbel has “%2”.").arg(interface, CORBEL_PLUGIN_IID);
            } else if (auto* plugin = qobject_cast<Plugin*>(interface.isEmpty() ? nullptr : loader.instance())) {
                plugin->registerWith(*this);
            } else {
                entry.failure = loader.errorString();
            }
        }
    }
}

const ModelImporter* Plugins::importerFor(const QString& path) const {
    const auto found = std::find_if(
        importers.rbegin(), importers.rend(), // The user's own come last, and win.
        [&](const ModelImporter& each) { return each.endings.contains(QFileInfo(path).suffix().toLower()); });
    return found == importers.rend() ? nullptr : &*found;
}

QStringList Plugins::modelEndings() const {
    QStringList endings;
    for (const ModelImporter& importer : importers) {
        endings += importer.endings;
    }
    return endings;
}

void addPluginCommands(Editor& editor, const Plugins& plugins) {
    editor.addQuery("plugin list", Text::tr("A dict of each plugin's name and, if it did not load, the reason."), {},
                    [&plugins](const World&, const Arguments&) {
                        List pairs;
                        for (const Plugins::Entry& entry : plugins.entries) {
                            pairs.insert(pairs.end(), {QFileInfo(entry.path).completeBaseName(), entry.failure});
                        }
                        return Value(pairs);
                    });
    for (const Exporter& exporter : plugins.exporters) {
        editor.commands.add({.id = "export " + exporter.word.toStdString(),
                             .title = Text::tr("Export %1…").arg(exporter.title),
                             .help = Text::tr("Writes the level in this format, and returns what was left out."),
                             .parameters = {fileField(exporter.title, FieldType::FileToSave, exporter.ending)},
                             .capability = Capability::File,
                             .menu = "file/exchange",
                             .run = [&editor, &exporter](const Arguments& arguments) {
                                 return exporter
                                     .write(editor.world(), editor.document.folder(), arguments["path"].text())
                                     .map([&](const QStringList& report) {
                                         Q_EMIT editor.notice(Text::tr("Exported. %1").arg(report.join(' ')));
                                         return Value(listOf(report));
                                     });
                             }});
    }
}

} // namespace corbel
