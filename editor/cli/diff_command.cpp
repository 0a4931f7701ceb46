// corbel diff
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/conflict_json.h"
#include "formats/world_file.h"
#include "operations/merging/diff.h"

#include <QJsonArray>
#include <QJsonObject>

namespace corbel {

namespace {

QJsonObject differenceJson(const Difference& difference) {
    constexpr std::array changeWords{"added", "removed", "changed"};
    const Subject& subject = difference.subject;
    QJsonObject json{{"subject", wordOf(subject.kind)},
                     {"change", changeWords.at(static_cast<std::size_t>(difference.change))},
                     {"message", difference.sentence}};
    if (!subject.cells.empty()) {
        const CellRect area = subject.cells.bounds();
        json["area"] = QJsonArray{area.x, area.z, area.width, area.depth};
    }
    if (subject.object != 0) {
        json["id"] = qint64{subject.object};
    }
    if (!subject.name.isEmpty()) {
        json["name"] = subject.name;
    }
    if (!subject.properties.empty()) {
        json["properties"] = QJsonArray::fromStringList(subject.properties);
    }
    return json;
}

Result<Diff> diffFiles(const QString& beforePath, const QString& afterPath) {
    const Result<World> before = loadWorld(beforePath);
    CORBEL_TRY(before);
    const Result<World> after = loadWorld(afterPath);
    CORBEL_TRY(after);
    return diffWorlds(*before, *after);
}

} // namespace

ExitStatus diffCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOption({"json", Text::tr("Print one JSON object.")});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 2, 2)) {
        return *status;
    }
    const QStringList paths = parser.positionalArguments();
    const Result<Diff> diff = diffFiles(paths[0], paths[1]);
    if (!diff) {
        return report(diff.error());
    }
    if (parser.isSet("json")) {
        QJsonArray json;
        std::ranges::transform(diff->differences, std::back_inserter(json), differenceJson);
        printJson({{"differences", json}});
    } else {
        for (const Difference& difference : diff->differences) {
            print(difference.sentence + '\n');
        }
    }
    return diff->differences.empty() ? Done : Failed;
}

} // namespace corbel
