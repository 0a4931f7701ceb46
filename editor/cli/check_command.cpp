// corbel check
#include "cli/subcommands.h"

#include "commands/watchdog.h"
#include "core/text.h"
#include "formats/output_file.h"
#include "formats/property_json.h"
#include "game/autoplay/autoplay.h"
#include "operations/problems.h"
#include "prefabs/instance_refresh.h"

#include <QFileInfo>
#include <QJsonArray>

namespace corbel {

namespace {

/// An error in the level's script is a problem too.
Result<Autoplay> playThrough(const World& world, const Models& models, std::vector<Problem>& problems) {
    constexpr std::size_t mostErrors = 20;
    const Watchdog watchdog(gameMemoryLimit);
    std::size_t errors = 0;
    Result<Autoplay> played = autoplay(world, models, [&](const QString& text, bool isError) {
        const bool isKnown = std::ranges::count(problems, text.trimmed(), &Problem::message) > 0;
        if (isError && !isKnown && ++errors <= mostErrors) {
            problems.push_back({.kind = "play-error", .error = false, .message = text.trimmed()});
        }
    });
    if (!played || !played->isFinished) {
        problems.push_back({.kind = "cannot-finish", .message = played ? played->reason : played.error().message});
    }
    return played;
}

QJsonObject jsonOf(const Autoplay& played) {
    QJsonObject json{{"finished", played.isFinished},
                     {"time", played.run.seconds},
                     {"deaths", played.run.countOf(Mishap::Kind::Death)}};
    if (!played.isFinished) {
        json["position"] = toJson(snapped(played.place));
        json["reason"] = played.reason;
    }
    if (played.obstacle != 0) {
        json["object"] = toJson(played.obstacle);
    }
    return json;
}

} // namespace

ExitStatus checkCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions(
        {{"json", Text::tr("Print one JSON object.")},
         {"play", Text::tr("Also have a simulated player finish the level.")},
         {"record", Text::tr("With --play, write its input into this file, for the player's --replay."), "FILE"},
         forceOption()});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    if (parser.isSet("record") && !parser.isSet("play")) {
        return report({Text::tr("--record needs --play.")}, WrongUsage);
    }
    const QString path = parser.positionalArguments().first();
    const Result<World> world = openWorld(path);
    if (!world) {
        return report(world.error());
    }
    const Models models(QFileInfo(path).absolutePath());
    std::vector<Problem> problems = findProblems(*world, models, findWalkability(*world, models));
    std::ranges::copy(noteProblems(notesIn(runsFolderOf(path, models.folder()))), std::back_inserter(problems));

    QJsonObject json;
    QString text;
    if (const Result<Autoplay> played = parser.isSet("play") ? playThrough(*world, models, problems) : fail(Error())) {
        json["play"] = jsonOf(*played);
        if (played->isFinished) {
            text = Text::tr("%1: the simulated player finished it in %2 s")
                       .arg(path, QString::number(played->run.seconds, 'f', 1)) +
                   '\n';
        }
        const OutputFile output{parser.value("record"), "recording", parser.isSet("force")};
        if (const Result<> written =
                parser.isSet("record") ? writeOutput(output, played->run.replay.toUtf8()) : Result<>();
            !written) {
            return report(written.error());
        }
    }
    QJsonArray list;
    for (const Problem& problem : problems) {
        list.append(QJsonObject{
            {"kind", problem.kind}, {"severity", problem.error ? "error" : "warning"}, {"message", problem.message}});
        text +=
            (problem.error ? Text::tr("%1: error: %2") : Text::tr("%1: warning: %2")).arg(path, problem.message) + '\n';
    }
    json["problems"] = list;
    if (parser.isSet("json")) {
        printJson(json);
    } else {
        print(problems.empty() ? text + Text::tr("%1: no problems").arg(path) + '\n' : text);
    }
    return std::ranges::any_of(problems, &Problem::error) ? Failed : Done;
}

} // namespace corbel
