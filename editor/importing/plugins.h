// Finds and loads the plugins, and holds what they register. They are trusted code, and never come from a level's
// folder.
#pragma once

#include "api/plugin.h"
#include "tools/tool.h"

namespace corbel {

class Plugins : public PluginHost {
public:
    struct Entry {
        QString path;
        QString failure; ///< Empty if it loaded.
    };

    /// Corbel's own folder of plugins, and then the user's.
    static QStringList usualFolders();
    explicit Plugins(const QStringList& folders = usualFolders());

    void addModelImporter(const ModelImporter& importer) override { importers.push_back(importer); }
    void addExporter(const Exporter& exporter) override { exporters.push_back(exporter); }
    void addTool(const Tool& tool) override { tools.push_back(tool); }

    /// By the file's ending. Null if there is none.
    const ModelImporter* importerFor(const QString& path) const;
    QStringList modelEndings() const;

    std::vector<Entry> entries;
    std::vector<ModelImporter> importers;
    std::vector<Exporter> exporters;
    std::vector<Tool> tools;
};

/// `plugin list`, and an `export` command for each exporter.
void addPluginCommands(Editor& editor, const Plugins& plugins);

} // namespace corbel
