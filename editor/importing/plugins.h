// Finds and loads the plugins, and holds what they register. They are trusted code, and never come from a level's
// folder.
#pragma once

#include "api/plugin.h"
#include "lighting/lightmap.h"
#include "tools/tool.h"

namespace corbel {

class Plugins : public PluginHost {
public:
    struct Entry {
        QString path;
        QString failure;       ///< Empty if it loaded.
        QStringList additions; ///< The titles of what it registered.
    };

    /// Corbel's own folder of plugins, and then the user's.
    static QStringList usualFolders();
    explicit Plugins(const QStringList& folders = usualFolders());

    void addModelImporter(const ModelImporter& importer) override;
    void addExporter(const Exporter& exporter) override;
    void addTool(const Tool& tool) override;
    void addWorldImporter(const WorldImporter& importer) override;
    void addCommands(const std::function<void(Editor&)>& add) override { commandSets.push_back(add); }

    /// By the file's ending. Null if there is none.
    const ModelImporter* importerFor(const QString& path) const;
    const WorldImporter* worldImporterFor(const QString& path) const;
    const Exporter* exporterFor(const QString& path) const;
    QStringList modelEndings() const;

    std::vector<Entry> entries;
    std::vector<ModelImporter> importers;
    std::vector<Exporter> exporters;
    std::vector<Tool> tools;
    std::vector<WorldImporter> worldImporters;
    std::vector<std::function<void(Editor&)>> commandSets;
};

/// `plugin list`, `world import`, an `export` command for each exporter, and the plugins' own.
void addPluginCommands(Editor& editor, const Plugins& plugins);

} // namespace corbel
