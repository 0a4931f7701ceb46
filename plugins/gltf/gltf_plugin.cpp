// Exports a level as binary glTF 2.0.
#include "api/plugin.h"
#include "core/text.h"
#include "gltf/gltf_file.h"

namespace corbel::gltf {
namespace {

Result<QStringList> exportScene(const Scene& scene, const QString& path) {
    File file(scene);
    file.report.append(Text::tr("Exported to “%1”.").arg(path));
    const Sheet sheet = addLightmap(file, scene);
    addCells(file, scene, sheet);
    addObjects(file, scene, sheet);
    addScenery(file, scene, sheet);
    bool hasPaths = false;
    scene.world().forEachObject([&]<typename T>(const T& object) {
        if constexpr (std::derived_from<T, Net>) {
            hasPaths = hasPaths || !object.hasSurface();
        }
    });
    if (hasPaths || !scene.world().script().isEmpty()) {
        file.report.append(Text::tr("Paths and the level's script are left out."));
    }
    file.report.removeDuplicates();
    return file.write(path).map([&] { return file.report; });
}

} // namespace

class GltfPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addExporter({.word = "gltf", .title = "glTF", .ending = "glb", .writeScene = exportScene});
    }
};

} // namespace corbel::gltf

#include "gltf_plugin.moc"
