// Exports a level or a model as binary glTF 2.0.
#include "api/plugin.h"
#include "gltf/gltf_export.h"

namespace corbel::gltf {

class GltfPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addExporter(
            {.word = "gltf", .title = "glTF", .ending = "glb", .writeScene = exportScene, .writeModel = exportModel});
    }
};

} // namespace corbel::gltf

#include "gltf_plugin.moc"
