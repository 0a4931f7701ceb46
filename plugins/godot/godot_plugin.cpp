// Exports a level as a scene for Godot 4.
#include "api/plugin.h"
#include "godot/scene_writer.h"

namespace corbel::godot {

class GodotPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override {
        host.addExporter({.word = "godot",
                          .title = Text::tr("Godot Scene"),
                          .ending = "tscn",
                          .writeScene = exportScene,
                          .needsBake = true});
    }
};

} // namespace corbel::godot

#include "godot_plugin.moc"
