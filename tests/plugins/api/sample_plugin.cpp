// A plugin with one exporter and one tool. It is also built with the id of another version of the interface.
#include "api/plugin.h"
#include "formats/files.h"
#include "tools/tool.h"

#ifdef FOREIGN
#define SAMPLE_IID "corbel.Plugin/999"
// Any of its code might misread memory, so none may run, not even that which runs as it is loaded.
[[maybe_unused]] static const bool neverLoaded = (std::abort(), true);
#else
#define SAMPLE_IID CORBEL_PLUGIN_IID
#endif

using namespace corbel;

class SamplePlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SAMPLE_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addExporter({"count", "Cell count", "txt", [](const World& world, const QString&, const QString& path) {
                              return writeBytes(path, QByteArray::number(world.openCells())).map([] {
                                  return QStringList{"No lights."};
                              });
                          }});
        host.addTool({.id = "dig", .title = "Dig", .press = [](Editor&, const Arguments&, const Pointer& start) {
                          const Call call{"cells open", {{"area", CellRect::of(*start.aim.cell)}}};
                          return Gesture{.title = "Dig", .plan = [call](const Pointer&) { return Preview{{call}}; }};
                      }});
    }
};

#include "sample_plugin.moc"
