#include "api/plugin.h"
#include "terrain.h"

namespace corbel::terrain {

class TerrainPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addCommands(addBrushCommand);
        host.addCommands(addHeightmapCommands);
        host.addTool(terrainTool());
    }
};

} // namespace corbel::terrain

#include "terrain_plugin.moc"
