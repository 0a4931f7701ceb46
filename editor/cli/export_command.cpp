// corbel export and corbel pack: the two ways of handing a level out.
#include "cli/subcommands.h"
#include "core/text.h"
#include "importing/plugins.h"
#include "operations/pack.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace corbel {

ExitStatus exportCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"o", Text::tr("The file to write. Its ending picks the format."), "OUT.glb"},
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
    return printReport(parser, loadLevel(parser.positionalArguments().first()).and_then([&](const PackedLevel& level) {
        return exportWith(*exporter, level.world, level.folder, level.lightmap, target);
    }));
}

ExitStatus packCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"o", Text::tr("The folder to fill."), "DIR"},
                       {"outside", Text::tr("Also take files from outside the level's folder.")},
                       {"json", Text::tr("Print one JSON object.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    if (parser.value("o").isEmpty()) {
        return report({Text::tr("Name the folder to fill with -o DIR.")}, WrongUsage);
    }
    showProgress(Text::tr("Writing %1…").arg(parser.value("o")));
    return printReport(parser, loadLevel(parser.positionalArguments().first()).and_then([&](const PackedLevel& level) {
        return pack(level, parser.value("o"), parser.isSet("outside"));
    }));
}

} // namespace corbel
