// corbel export
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/model_file.h"
#include "importing/exports.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace corbel {

namespace {

/// The materials that its parts were given are named from its level's folder, which holds the folder of models.
Result<QStringList> exportModelFile(const Exporter& exporter, const QFileInfo& file, const QString& target,
                                    bool replaces) {
    const QString stem = file.absoluteFilePath().chopped(file.suffix().size() + 1);
    const qsizetype models = stem.lastIndexOf('/' + QString(modelFolder) + '/');
    const qsizetype end = models < 0 ? stem.lastIndexOf('/') : models;
    return exportModelWith(exporter, {.folder = stem.first(end), .world = World(1, 1)}, stem.sliced(end + 1), target,
                           replaces);
}

} // namespace

ExitStatus exportCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"o", Text::tr("The file to write. Its ending picks the format: .tscn, .glb or .map."), "OUT"},
                       forceOption(),
                       {"json", Text::tr("Print one JSON object.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const Plugins plugins;
    const QString source = parser.positionalArguments().first();
    const QString target = parser.value("o");
    const Exporter* exporter = plugins.exporterFor(target);
    if (!exporter) {
        return report({Text::tr("Name the file to write with -o OUT.tscn, OUT.glb or OUT.map.")}, WrongUsage);
    }
    showProgress(Text::tr("Writing %1…").arg(target));
    if (source.endsWith(modelEnding)) {
        return printReport(parser, exportModelFile(*exporter, QFileInfo(source), target, parser.isSet("force")));
    }
    return printReport(parser, loadLevel(source).and_then([&](const LitLevel& level) {
        return exportWith(*exporter, level, target, parser.isSet("force"));
    }));
}

} // namespace corbel
