// corbel info
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/lightmap_file.h"
#include "formats/model_file.h"
#include "formats/world_file.h"
#include "operations/entity_commands.h"
#include "operations/spline_commands.h"
#include "prefabs/instance_refresh.h"

#include <QFileInfo>
#include <QJsonObject>

namespace corbel {

ExitStatus infoCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOption({"json", Text::tr("Print one JSON object.")});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const QString path = parser.positionalArguments().first();
    if (path.endsWith(modelEnding, Qt::CaseInsensitive)) {
        const Result<Model> model = loadModel(path);
        if (!model) {
            return report(model.error());
        }
        if (parser.isSet("json")) {
            printJson(modelJson(*model));
        } else {
            print(modelText(*model) + '\n');
        }
        return Done;
    }
    const Result<World> world = openWorld(path);
    if (!world) {
        return report(world.error());
    }
    std::map<QString, int> counts;
    world->forEachObject([&]<typename T>(const T&) { ++counts[T::word]; });
    const int lights = counts["light"];
    QJsonObject entities;
    for (const auto& [className, count] : countsOfClasses(*world)) {
        entities[className] = count;
    }
    const auto lightmap = static_cast<int>(loadLightmap(*world, path, QFileInfo(path).absolutePath()).state);
    if (parser.isSet("json")) {
        printJson({{"width", world->bounds().width},
                   {"depth", world->bounds().depth},
                   {"cell_size", world->cellSize()},
                   {"open_cells", world->openCells()},
                   {"lights", lights},
                   {"entities", entities},
                   {"patches", static_cast<int>(splineIds(*world, false).size())},
                   {"curves", static_cast<int>(splineIds(*world, true).size())},
                   {"lightmap", std::array{"none", "stale", "fresh"}[lightmap]}});
        return Done;
    }
    QStringList lines{
        Text::tr("Grid: %1 x %2 cells of %3 m")
            .arg(world->bounds().width)
            .arg(world->bounds().depth)
            .arg(world->cellSize()),
        Text::tr("Open cells: %1").arg(world->openCells()), Text::tr("Lights: %1").arg(lights),
        std::array{Text::tr("Lightmap: none"), Text::tr("Lightmap: stale"), Text::tr("Lightmap: fresh")}[lightmap],
        Text::tr("Entities: %1").arg(counts["entity"])};
    for (const QString& name : entities.keys()) {
        lines.append(QStringLiteral("  %1: %2").arg(name, QString::number(entities.value(name).toInt())));
    }
    print(lines.join('\n') + '\n');
    return Done;
}

} // namespace corbel
