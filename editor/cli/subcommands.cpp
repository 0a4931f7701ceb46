#include "cli/subcommands.h"

#include "core/text.h"

#include <QFileInfo>

namespace corbel {

std::variant<ExitStatus, QString> dispatchCommandLine(const QStringList& arguments) {
    const std::vector<Subcommand> subcommands{
        {"new", Text::tr("Makes a world with one lit room."), newCommand},
        {"info", Text::tr("Describes a world."), infoCommand},
        {"run", Text::tr("Runs a Tcl script on a world."), runCommand},
        {"check", Text::tr("Lists a world's problems."), checkCommand},
        {"bake", Text::tr("Bakes a world's light into its .lightmap file."), bakeCommand},
    };
    QCommandLineParser parser;
    QString description = Text::tr("Opens the editor. These subcommands need no window, and each has --help:") + '\n';
    for (const Subcommand& each : subcommands) {
        if (arguments.value(1) == each.name) {
            parser.setApplicationDescription(each.summary);
            parser.addPositionalArgument("WORLD", Text::tr("The .corbel file."), each.name + " WORLD");
            return each.run(parser, arguments.mid(1));
        }
        description += "\n  " + each.name.leftJustified(8) + each.summary;
    }
    parser.setApplicationDescription(description);
    parser.addPositionalArgument("WORLD", Text::tr("The .corbel file."), "[WORLD]");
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
