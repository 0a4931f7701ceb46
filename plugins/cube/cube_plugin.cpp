// Imports Cube and AssaultCube maps.
#include "core/text.h"
#include "cube/conversion.h"
#include "formats/files.h"

#include <QDir>

namespace corbel::cube {
namespace {

Result<ImportedWorld> importMap(const QString& path, const QString& assets) {
    if (!assets.isEmpty() && !QFileInfo(assets + "/packages/textures").isDir()) {
        return fail(
            Text::tr(
                "“%1” is not the game's folder: it has no packages/textures. Choose the folder that holds “packages”.")
                .arg(assets));
    }
    const Result<QByteArray> packed = readBytes(path, mapSizeLimit);
    CORBEL_TRY(packed);
    const Result<Map> map = gunzip(*packed).and_then(readMap);
    if (!map) {
        return fail(Text::tr("“%1” cannot be imported. %2").arg(QDir::toNativeSeparators(path), map.error().message));
    }
    Config config;
    const QFileInfo file(path);
    for (const QString& each : {assets.isEmpty() ? QString() : assets + "/config/default_map_settings.cfg",
                                file.path() + '/' + file.completeBaseName() + ".cfg"}) {
        if (!map->configIsWhole && QFileInfo::exists(each)) {
            const Result<QString> text = readText(each, megabyte);
            CORBEL_TRY(text);
            config.read(*text);
        }
    }
    config.read(map->config);
    return convert(*map, config, assets);
}

} // namespace

class CubePlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addWorldImporter({Text::tr("Cube and AssaultCube maps"), {"cgz"}, importMap});
    }
};

} // namespace corbel::cube

#include "cube_plugin.moc"
