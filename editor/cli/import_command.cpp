// corbel import
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/model_file.h"
#include "importing/attaching.h"
#include "importing/first_edits.h"
#include "importing/import.h"
#include "importing/map_import.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace corbel {

namespace {

ExitStatus printMapReport(const QCommandLineParser& parser, const Result<ImportedWorld>& map) {
    if (!map || !parser.isSet("json")) {
        return printReport(parser, map.map([](const ImportedWorld& imported) { return imported.report; }));
    }
    showProgress({});
    printJson({{"report", QJsonArray::fromStringList(map->report)},
               {"offset", QJsonArray{map->offset.x, map->offset.y, map->offset.z}}});
    return Done;
}

Result<Model> attached(const Plugins& plugins, const QString& source, const QString& target) {
    const Result<Model> model = loadModel(target);
    CORBEL_TRY(model);
    const QTemporaryDir unwanted; // For its textures.
    return importModel(plugins, source, unwanted.filePath("animation")).and_then([&](const Model& animation) {
        return withClipsOf(*model, animation, QFileInfo(source).completeBaseName());
    });
}

Result<Model> import(const Plugins& plugins, const QCommandLineParser& parser, const Arguments& settings) {
    const QString source = parser.positionalArguments().first();
    const QString target = parser.value("o");
    const Result<Model> old = loadModel(target);
    if (!parser.isSet("attach") && !parser.isSet("force")) {
        CORBEL_TRY(checkSameSource(old ? &*old : nullptr, target, source));
    }
    Result<Model> model = parser.isSet("attach") ? attached(plugins, source, target)
                                                 : importModel(plugins, source, target, parser.value("assets"));
    CORBEL_TRY(model);
    if (old && !parser.isSet("attach")) {
        model = withEditsOf(*model, *old);
        ModelEdits edits = model->edits();
        edits.sharesTextures = false; // They have just been written to a folder of its own.
        model = withEdits(*model, edits);
    }
    if (!settings.entries().empty()) {
        model = withEdits(*model, withSettings(model->edits(), settings));
    }
    CORBEL_TRY(saveModel(*model, target));
    return model;
}

} // namespace

ExitStatus importCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions(
        {{"o", Text::tr("The .cmodel or .corbel file to write. A model that is there keeps its edits."), "OUT"},
         {"scale", Text::tr("Make it this many times as large."), "F"},
         {"up", Text::tr("The axis that is up in the source: file, x-up, y-up or z-up."), "AXIS"},
         {"front", Text::tr("The axis that it looks along: none, plus-z, minus-z, plus-x or minus-x."), "AXIS"},
         {"yaw", Text::tr("Turn it about the up axis."), "DEG"},
         {"origin", Text::tr("file, feet or centre."), "ORIGIN"},
         {"collision", Text::tr("none, box, mesh, convex or nodes."), "SHAPE"},
         {"assets", Text::tr("Look for its textures here too. For a map, the game's folder."), "DIR"},
         {"attach", Text::tr("Only add its clips to OUT. Those of another humanoid are retargeted.")},
         forceOption(),
         {"json", Text::tr("Print one JSON object.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    std::vector<Field> fields;
    std::ranges::transform(importSettings, std::back_inserter(fields),
                           [](const char* name) { return propertyNamed<ModelEdits>(name).field; });
    const Result<Arguments> settings = readOptions(parser, fields);
    const Plugins plugins;
    const bool isMap = plugins.worldImporterFor(parser.positionalArguments().first()) != nullptr;
    const QString ending = isMap ? ".corbel" : modelEnding;
    if (!settings || !parser.value("o").endsWith(ending)) {
        const Error unnamed{Text::tr("Name the file to write with -o OUT%1.").arg(ending)};
        return report(settings ? unnamed : settings.error(), WrongUsage);
    }
    showProgress(Text::tr("Importing %1…").arg(parser.positionalArguments().first()));
    if (isMap) {
        return printMapReport(parser, importMap(plugins, parser.positionalArguments().first(), parser.value("o"),
                                                parser.value("assets"), withArguments(ModelEdits(), *settings).scale,
                                                parser.isSet("force")));
    }
    const Result<Model> model = import(plugins, parser, *settings);
    showProgress({});
    if (!model) {
        return report(model.error());
    }
    if (parser.isSet("json")) {
        QJsonObject json = modelJson(*model);
        json["report"] = QJsonArray::fromStringList(model->source().report);
        printJson(json);
    } else {
        print((QStringList{modelText(*model)} + model->source().report).join('\n') + '\n');
    }
    return Done;
}

} // namespace corbel
