// corbel export
#include "cli/subcommands.h"
#include "core/text.h"
#include "importing/plugins.h"
#include "scene/lit_level.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace corbel {

ExitStatus exportCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"o", Text::tr("The file to write. Its ending picks the format."), "OUT.glb"},
                       forceOption(),
                       {"json", Text::tr("Print one JSON object.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const Plugins plugins;
    const QString target = parser.value("o");
    const auto exporter = std::ranges::find(plugins.exporters, QFileInfo(target).suffix().toLower(), &Exporter::ending);
    if (exporter == plugins.exporters.end()) {
        return report({Text::tr("Name the file to write with -o OUT.glb.")}, WrongUsage);
    }
    showProgress(Text::tr("Writing %1…").arg(target));
    return printReport(parser, loadLevel(parser.positionalArguments().first()).and_then([&](const LitLevel& level) {
        return exportWith(*exporter, level, target, parser.isSet("force"));
    }));
}

} // namespace corbel
