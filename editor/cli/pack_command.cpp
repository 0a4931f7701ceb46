// corbel pack
#include "cli/subcommands.h"
#include "core/text.h"
#include "operations/files/pack.h"

#include <QCommandLineParser>

namespace corbel {

ExitStatus packCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"o", Text::tr("The folder to fill."), "DIR"},
                       {"outside", Text::tr("Also take files from outside the level's folder.")},
                       forceOption(),
                       {"json", Text::tr("Print one JSON object.")}});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    if (parser.value("o").isEmpty()) {
        return report({Text::tr("Name the folder to fill with -o DIR.")}, WrongUsage);
    }
    showProgress(Text::tr("Writing %1…").arg(parser.value("o")));
    return printReport(parser, loadLevel(parser.positionalArguments().first()).and_then([&](const LitLevel& level) {
        WorkProgress unwatched(QString{});
        return pack(level, parser.value("o"), {parser.isSet("outside"), parser.isSet("force")}, unwatched);
    }));
}

} // namespace corbel
