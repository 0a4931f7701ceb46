// corbel pose
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/model_file.h"
#include "formats/property_json.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace corbel {

ExitStatus poseCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"clip", Text::tr("Without one, the rest pose."), "NAME"},
                       {"time", Text::tr("Seconds from the clip's start."), "S"},
                       {"json", Text::tr("Print one JSON object.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const Result<Arguments> options = readOptions(parser, {numberField("time", {}, 0, 1e9)});
    if (!options || (options->has("time") && !parser.isSet("clip"))) {
        return report(options ? Error{Text::tr("--time needs --clip.")} : options.error(), WrongUsage);
    }
    const QString path = parser.positionalArguments().first();
    const Result<Model> model = loadModel(path).map([](const Model& loaded) {
        ModelEdits edits = loaded.edits();
        edits.front = Front::None; // That only turns it the way that an entity looks.
        return Model(loaded.sharedContent(), edits);
    });
    if (!model) {
        return report(model.error());
    }
    const Clip* clip = parser.isSet("clip") ? model->findClip(parser.value("clip")) : nullptr;
    if (!clip && parser.isSet("clip")) {
        QStringList names;
        std::ranges::transform(model->clips(), std::back_inserter(names), &Clip::name);
        if (names.empty()) {
            return report({Text::tr("“%1” has no clips.").arg(path)});
        }
        return report(
            {Text::tr("“%1” has no clip “%2”. Its clips are: %3.").arg(path, parser.value("clip"), names.join(", "))});
    }
    const Box box =
        model->boundsOf(model->skin(model->pose(clip, options->has("time") ? (*options)["time"].number() : 0)));
    if (parser.isSet("json")) {
        printJson({{"min", toJson(box.min)}, {"max", toJson(box.max)}});
    } else {
        const auto shown = [](const Vec3& point) {
            return QStringLiteral("%1 %2 %3").arg(point.x).arg(point.y).arg(point.z);
        };
        print(QStringLiteral("min %1\nmax %2\n").arg(shown(box.min), shown(box.max)));
    }
    return Done;
}

} // namespace corbel
