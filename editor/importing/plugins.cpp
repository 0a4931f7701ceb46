#include "importing/plugins.h"

#include "core/text.h"

#include <QDir>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>
#include <QStandardPaths>

namespace corbel {

namespace {

template <typename Importer>
const Importer* byEnding(const std::vector<Importer>& importers, const QString& path) {
    const auto found =
        std::find_if(importers.rbegin(), importers.rend(), // The user's own come last, and win.
                     [&](const Importer& each) { return each.endings.contains(QFileInfo(path).suffix().toLower()); });
    return found == importers.rend() ? nullptr : &*found;
}

} // namespace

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
                entry.failure = Text::tr("It is made for “%1”, and this Corbel has “%2”. Build it again.")
                                    .arg(interface, CORBEL_PLUGIN_IID);
            } else if (auto* plugin = qobject_cast<Plugin*>(interface.isEmpty() ? nullptr : loader.instance())) {
                plugin->registerWith(*this);
            } else {
                entry.failure = loader.errorString();
            }
        }
    }
}

void Plugins::addModelImporter(const ModelImporter& importer) {
    importers.push_back(importer);
    entries.back().additions.append(Text::tr("Import: %1").arg(importer.endings.join(' ')));
}

void Plugins::addWorldImporter(const WorldImporter& importer) {
    worldImporters.push_back(importer);
    entries.back().additions.append(Text::tr("Import: %1").arg(importer.title));
}

void Plugins::addExporter(const Exporter& exporter) {
    exporters.push_back(exporter);
    entries.back().additions.append(Text::tr("Export: %1").arg(exporter.title));
}

void Plugins::addTool(const Tool& tool) {
    std::erase_if(tools, [&](const Tool& each) { return each.id == tool.id; });
    tools.push_back(tool);
    entries.back().additions.append(Text::tr("%1 Tool").arg(tool.title));
}

const ModelImporter* Plugins::importerFor(const QString& path) const {
    return byEnding(importers, path);
}

const WorldImporter* Plugins::worldImporterFor(const QString& path) const {
    return byEnding(worldImporters, path);
}

const Exporter* Plugins::exporterFor(const QString& path) const {
    const auto found = std::ranges::find(exporters, QFileInfo(path).suffix().toLower(), &Exporter::ending);
    return found == exporters.end() ? nullptr : &*found;
}

QStringList Plugins::modelEndings() const {
    QStringList endings;
    for (const ModelImporter& importer : importers) {
        endings += importer.endings;
    }
    return endings;
}

} // namespace corbel
