// corbel check
#include "cli/subcommands.h"
#include "core/text.h"
#include "operations/problems.h"
#include "prefabs/instance_refresh.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace corbel {

ExitStatus checkCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOption({"json", Text::tr("Print one JSON object.")});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const QString path = parser.positionalArguments().first();
    const Result<World> world = openWorld(path);
    if (!world) {
        return report(world.error());
    }
    const Models models(QFileInfo(path).absolutePath());
    const std::vector<Problem> problems = findProblems(*world, models, findWalkability(*world, models));
    QJsonArray json;
    QString text;
    for (const Problem& problem : problems) {
        json.append(QJsonObject{
            {"kind", problem.kind}, {"severity", problem.error ? "error" : "warning"}, {"message", problem.message}});
        text +=
            (problem.error ? Text::tr("%1: error: %2") : Text::tr("%1: warning: %2")).arg(path, problem.message) + '\n';
    }
    if (parser.isSet("json")) {
        printJson({{"problems", json}});
    } else {
        print(problems.empty() ? Text::tr("%1: no problems").arg(path) + '\n' : text);
    }
    return std::ranges::any_of(problems, &Problem::error) ? Failed : Done;
}

} // namespace corbel
