// Undo and Redo, and the history as a script.
#include "commands/script_text.h"
#include "core/text.h"
#include "operations/operations.h"

#include <deque>
#include <set>

namespace corbel {

namespace {

QString scriptOfSteps(const Editor& editor, int first, int last, bool isExact) {
    const std::deque<Step>& steps = editor.document.history().steps();
    QString script;
    QString sameIds; // The same, with the lines that say which ids come next.
    std::set<ObjectId> sittings;
    ObjectId nextId = 0;
    for (int number = first; number <= last && number <= std::ssize(steps); ++number) {
        const Step& step = steps[number - 1];
        if (step.after.nextId() != step.before.nextId()) {
            if (step.before.nextId() != nextId) {
                sameIds += toScript(editor.commands, {"object next-id", {{"id", step.before.nextId()}}}) + '\n';
            }
            nextId = step.after.nextId();
            sittings.insert({step.before.nextId() / shortIdSpan, nextId / shortIdSpan});
        }
        for (const Call& call : step.calls) {
            const QString line = toScript(editor.commands, call) + '\n';
            script += line;
            sameIds += line;
        }
    }
    const bool namesNewIds = std::ranges::any_of(
        sittings, [&](ObjectId leadingDigits) { return script.contains(QString::number(leadingDigits)); });
    return isExact || namesNewIds ? sameIds : script;
}

} // namespace

void addHistoryCommands(Editor& editor) {
    Document& document = editor.document;
    const auto goTo = [&document](int step) -> Result<Value> {
        if (document.midEdit()) {
            return fail(Text::tr("A script cannot undo or redo once it has changed the level. Use two scripts."));
        }
        document.goToStep(step);
        return {};
    };
    const auto moveBy = [&document, goTo](int steps) {
        return [&document, goTo, steps](const Arguments&) { return goTo(document.history().position() + steps); };
    };
    editor.commands.add({.id = "edit undo",
                         .title = Text::tr("Undo"),
                         .help = Text::tr("Takes back the last step."),
                         .menu = "edit/history",
                         .key = "Ctrl+Z",
                         .icon = "undo",
                         .enabled = [&document] { return document.history().canUndo(); },
                         .run = moveBy(-1)});
    editor.commands.add({.id = "edit redo",
                         .title = Text::tr("Redo"),
                         .help = Text::tr("Does the step that was last undone again."),
                         .menu = "edit/history",
                         .key = "Ctrl+Shift+Z; Ctrl+Y",
                         .icon = "redo",
                         .enabled = [&document] { return document.history().canRedo(); },
                         .run = moveBy(1)});
    editor.commands.add({.id = "history go",
                         .help = Text::tr("Undoes or redoes until this many steps are done."),
                         .parameters = {integerField("step", {}, 0, INT32_MAX)},
                         .run = [goTo](const Arguments& arguments) { return goTo(arguments["step"].integer()); }});
    editor.addQuery("history script",
                    Text::tr("The script that repeats the steps from FIRST to LAST, counted from 1, or all that are "
                             "done. With -exact 0, new objects get other ids, unless the script names them."),
                    {integerField("first", {}, 1, INT32_MAX).optional(1),
                     integerField("last", {}, 0, INT32_MAX).optional(), flagField("exact", {}).option().optional(true)},
                    [&editor](const World&, const Arguments& arguments) {
                        const History& history = editor.document.history();
                        const int last = arguments.has("last") ? arguments["last"].integer() : history.position();
                        return Value(
                            scriptOfSteps(editor, arguments["first"].integer(), last, arguments["exact"].flag()));
                    });
}

} // namespace corbel
