#include "cli/subcommands.h"

#include "commands/script_text.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace corbel {

Result<Arguments> readOptions(const QCommandLineParser& parser, const std::vector<Field>& fields) {
    Arguments options;
    for (const Field& field : fields) {
        if (const QString name = QString::fromStdString(field.name); parser.isSet(name)) {
            const Result<Value> value = readChecked(field, parser.value(name));
            CORBEL_TRY(value);
            options.set(field.name, *value);
        }
    }
    return options;
}

ExitStatus printReport(const QCommandLineParser& parser, const Result<QStringList>& sentences) {
    showProgress({});
    if (!sentences) {
        return report(sentences.error());
    }
    if (parser.isSet("json")) {
        printJson({{"report", QJsonArray::fromStringList(*sentences)}});
    } else if (!sentences->empty()) {
        print(sentences->join('\n') + '\n');
    }
    return Done;
}

std::variant<ExitStatus, QString> dispatchCommandLine(const QStringList& arguments) {
    const QString world = Text::tr("The .corbel file.");
    const std::vector<Subcommand> subcommands{
        {"new", Text::tr("Makes a world with one lit room."), "WORLD", world, newCommand},
        {"info", Text::tr("Describes a world or a model."), "FILE", Text::tr("The .corbel or .cmodel file."),
         infoCommand},
        {"run", Text::tr("Runs a Tcl script on a world."), "WORLD", world, runCommand},
        {"check", Text::tr("Lists a world's problems."), "WORLD", world, checkCommand},
        {"bake", Text::tr("Bakes a world's light into its .lightmap file."), "WORLD", world, bakeCommand},
        {"import", Text::tr("Converts a model to a .cmodel file, or a Quake or Cube map to a world."), "SOURCE",
         Text::tr("The FBX, 3DS, glTF, OBJ, Collada or .cgz file."), importCommand},
        {"pose", Text::tr("Prints the bounds of a posed model."), "MODEL", Text::tr("The .cmodel file."), poseCommand},
        {"export", Text::tr("Writes a world for Godot, as glTF or as a Quake map; or a model as glTF."), "FILE",
         Text::tr("The .corbel or .cmodel file."), exportCommand},
        {"pack", Text::tr("Gathers a world and all that it needs into a folder."), "WORLD", world, packCommand},
        {"diff", Text::tr("Says what has changed between two versions of a world."), "OLD NEW",
         Text::tr("The two .corbel files."), diffCommand},
        {"merge", Text::tr("Merges two versions of a world, as git's merge driver."), "BASE OURS THEIRS",
         Text::tr("The three .corbel files. OURS gets the result."), mergeCommand},
    };
    QCommandLineParser parser;
    QString description = Text::tr("Opens the editor. These subcommands need no window, and each has --help:") + '\n';
    for (const Subcommand& each : subcommands) {
        if (arguments.value(1) == each.name) {
            parser.setApplicationDescription(each.summary);
            const QString label = each.argument.contains(' ') ? "FILES" : each.argument; // Qt cuts a long one short.
            parser.addPositionalArgument(label, each.argumentHelp, each.name + ' ' + each.argument);
            return each.run(parser, arguments.mid(1));
        }
        description += "\n  " + each.name.leftJustified(8) + each.summary;
    }
    parser.setApplicationDescription(description);
    parser.addPositionalArgument("WORLD", world, "[WORLD]");
    const QString first = arguments.value(1);
    if (arguments.size() > 2 && !first.startsWith('-') && !QFileInfo::exists(first)) {
        return report({Text::tr("“%1” is not a subcommand. Try --help.").arg(first)}, WrongUsage);
    }
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, arguments, 0, 1)) {
        return *status;
    }
    return parser.positionalArguments().value(0);
}

} // namespace corbel
