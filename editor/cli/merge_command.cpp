// corbel merge
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/world_file.h"
#include "operations/merging/git.h"
#include "operations/merging/merge.h"
#include "operations/merging/words.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace corbel {

namespace {

/// Writes the result over ours.
Result<World> mergeFiles(const QString& basePath, const QString& ourPath, const QString& theirPath) {
    const Result<World> ours = loadWorld(ourPath);
    CORBEL_TRY(ours);
    const Result<World> theirs = loadWorld(theirPath);
    CORBEL_TRY(theirs);
    Result<World> base = World(ours->bounds().width, ours->bounds().depth);
    // git hands over an empty file where both sides have added the level.
    if (const QFileInfo file(basePath); !file.exists() || file.size() > 0) {
        base = loadWorld(basePath);
        CORBEL_TRY(base);
    }

    Result<World> merged = mergeWorlds(*base, *ours, *theirs);
    CORBEL_TRY(merged);
    CORBEL_TRY(saveWorld(*merged, ourPath));
    return merged;
}

} // namespace

ExitStatus mergeCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOption({"install", Text::tr("Make Corbel the merge driver of the git repository that this is run in.")});
    parser.addOption({"json", Text::tr("Print one JSON object.")});
    const int fileCount = words.contains("--install") ? 0 : 3;
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, fileCount, fileCount)) {
        return *status;
    }
    if (fileCount == 0) {
        return printReport(parser, installMergeDriver(".", QCoreApplication::applicationFilePath()));
    }

    const QStringList paths = parser.positionalArguments();
    const Result<World> merged = mergeFiles(paths[0], paths[1], paths[2]);
    if (!merged) {
        return report(merged.error());
    }
    QStringList sentences;
    for (const Conflict& conflict : merged->conflicts()) {
        sentences.append(describeConflict(*merged, conflict));
    }
    if (!sentences.empty()) {
        sentences.append(Text::tr("The level holds both sides. Open it, and settle each conflict in Problems."));
    }
    printReport(parser, sentences);
    return sentences.empty() ? Done : Failed;
}

} // namespace corbel
