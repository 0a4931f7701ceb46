#include "operations/merging/conflicts.h"

#include "core/text.h"
#include "formats/conflict_json.h"
#include "operations/merging/git.h"
#include "operations/merging/words.h"
#include "operations/regrid.h"

#include <QCoreApplication>

namespace corbel {

namespace {

/// Takes it off the world's list.
Result<Conflict> withdraw(World& world, int number) {
    std::vector<Conflict> conflicts = world.conflicts();
    const auto found = std::ranges::find(conflicts, number, &Conflict::number);
    if (found == conflicts.end()) {
        return fail(Text::tr("There is no conflict %1. “conflict list” gives their numbers.").arg(number));
    }
    const Conflict conflict = *found;
    conflicts.erase(found);
    world.setConflicts(std::move(conflicts));
    return conflict;
}

Result<Value> keepMine(World& world, const Arguments& arguments) {
    CORBEL_TRY(withdraw(world, arguments["number"].integer()));
    return {};
}

Result<Value> takeTheirs(World& world, const Arguments& arguments) {
    World result = world;
    const Result<Conflict> conflict = withdraw(result, arguments["number"].integer());
    CORBEL_TRY(conflict);
    CORBEL_TRY(applySide(result, conflict->subject, conflict->theirs));
    if (const double size = result.cellSize(); size != world.cellSize()) {
        CORBEL_TRY(checkMayRegrid(result));
        result.editSettings().cellSize = world.cellSize();
        setCellSize(result, size);
    }
    world = std::move(result);
    return {};
}

Result<Value> listConflicts(const World& world, const Arguments& /*arguments*/) {
    List conflicts;
    for (const Conflict& conflict : world.conflicts()) {
        conflicts.emplace_back(List{"number", conflict.number, "subject", wordOf(conflict.subject.kind), "message",
                                    describeConflict(world, conflict)});
    }
    return conflicts;
}

Result<Value> setUpGit(Editor& editor) {
    if (editor.document.path().isEmpty()) {
        return fail(Text::tr("Save the level in a git repository first."));
    }
    const Result<QStringList> report =
        installMergeDriver(editor.document.folder(), QCoreApplication::applicationFilePath());
    CORBEL_TRY(report);
    Q_EMIT editor.notice(report->join(' '));
    return {};
}

} // namespace

std::vector<Problem> conflictProblems(const World& world) {
    std::vector<Problem> problems;
    for (const Conflict& conflict : world.conflicts()) {
        const Arguments number{{"number", conflict.number}};
        problems.push_back({.kind = "conflict",
                            .message = describeConflict(world, conflict),
                            .cells = conflict.subject.cells,
                            .object = conflict.subject.object,
                            .fixes = {{Text::tr("Keep mine"), {"conflict keep", number}},
                                      {Text::tr("Take theirs"), {"conflict take", number}}}});
    }
    return problems;
}

void addMergeCommands(Editor& editor) {
    editor.addQuery("conflict list",
                    Text::tr("What a merge left open, each a dict of its number, subject and message."), {},
                    listConflicts);
    editor.addEdit({.id = "conflict keep",
                    .title = Text::tr("Keep Mine"),
                    .help = Text::tr("Settles a conflict by leaving the level as it is."),
                    .parameters = {integerField("number")}},
                   keepMine);
    editor.addEdit({.id = "conflict take",
                    .title = Text::tr("Take Theirs"),
                    .help = Text::tr("Settles a conflict by making that thing as the other side has it."),
                    .parameters = {integerField("number")}},
                   takeTheirs);
    editor.commands.add({.id = "git setup",
                         .title = Text::tr("Set Up Merging in Git"),
                         .help = Text::tr("Makes Corbel the merge driver of the repository that holds the level."),
                         .capability = Capability::File,
                         .menu = "file/team",
                         .run = [&editor](const Arguments&) { return setUpGit(editor); }});
}

} // namespace corbel
