// Imports FBX, binary and text, in versions 6100 to 7700.

#include "reading.h"

#include <QFile>

namespace corbel {

namespace {

Result<ImportedModel> readFbxFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail(file.errorString() + '.');
    }
    const QByteArray bytes = file.readAll();
    return fbx::readFbx({bytes.begin(), bytes.end()});
}

} // namespace

class FbxPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override { host.addModelImporter({"FBX", {"fbx"}, readFbxFile}); }
};

} // namespace corbel

#include "fbx_plugin.moc"
