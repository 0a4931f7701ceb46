// Undo and Redo, and the history as a script.
#include "commands/script_text.h"
#include "core/text.h"
#include "operations/operations.h"

namespace corbel {

void addHistoryCommands(Editor& editor) {
    Document& document = editor.document;
    const auto goTo = [&document](int step) -> Result<Value> {
        if (document.midEdit()) {
            return fail(Text::tr("A script cannot undo or redo once it has changed the level."));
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
    editor.addQuery(
        "history script",
        Text::tr("The script that repeats the steps from FIRST to LAST, counted from 1, or all that are done."),
        {integerField("first", {}, 1, INT32_MAX).optional(1), integerField("last", {}, 0, INT32_MAX).optional()},
        [&editor](const World&, const Arguments& arguments) {
            const History& history = editor.document.history();
            const int last = arguments.has("last") ? arguments["last"].integer() : history.position();
            QString script;
            for (int step = arguments["first"].integer(); step <= last && step <= std::ssize(history.steps()); ++step) {
                for (const Call& call : history.steps()[step - 1].calls) {
                    script += toScript(editor.commands, call) + '\n';
                }
            }
            return Value(script);
        });
}

} // namespace corbel
