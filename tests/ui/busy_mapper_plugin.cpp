// Makes the real editor recover what it can and then edit, save and bake without a pause. It prints the number of each
// edit once that is finished.
#include "api/plugin.h"
#include "core/terminal.h"
#include "document/editor.h"
#include "ui/busy_mapper.h"

#include <QTimer>

using namespace corbel;

namespace {

void keepBusy(Editor& editor) {
    auto* timer = new QTimer(&editor);
    QObject::connect(timer, &QTimer::timeout, [&editor, number = 0]() mutable {
        const QString path = qEnvironmentVariable("BUSY_MAPPER_SAVES_TO");
        if (number == 0) {
            editor.run({"recovery restore"}).or_else([&](const Error&) {
                return editor.run({"world open", {{"path", path}}});
            });
            number = editor.world().settings().title.toInt();
            print(QString::number(number) + '\n');
        }
        if (editor.runAll({}, numberedEdit(++number))) {
            print(QString::number(number) + '\n');
        }
        editor.jobs.returnsEarly = true;
        if (!path.isEmpty() && number % 4 == 0) {
            editor.run({"world save", {{"path", path}}});
        }
    });
    timer->start(1);
}

} // namespace

class BusyMapperPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORBEL_PLUGIN_IID)
    Q_INTERFACES(corbel::Plugin)

public:
    void registerWith(PluginHost& host) override { host.addCommands(keepBusy); }
};

#include "busy_mapper_plugin.moc"
