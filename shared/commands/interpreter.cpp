#include "commands/interpreter.h"

#include "commands/tcl_api.h"
#include "commands/tcl_sandbox.h"
#include "commands/tcl_values.h"
#include "commands/watchdog.h"
#include "core/text.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace corbel {

QString ScriptError::message() const {
    if (place.line == 0) {
        return Text::tr("%1: %2").arg(place.source, cause);
    }
    return Text::tr("%1, line %2: %3").arg(place.source, QString::number(place.line), cause);
}

QString timeLimitReached(double seconds) {
    return Text::tr("The script was stopped after its time limit of %1 s.").arg(seconds);
}

std::vector<Command> languageCommands() {
    return {
        {.id = "foreach-cell",
         .help = Text::tr("Runs BODY for each cell of AREA, or of the selection, with the cell in the two variables."),
         .parameters = {textField("xvar"), textField("zvar"), textField("area").optional(), textField("body")},
         .capability = Capability::Query},
        {.id = "help",
         .help = Text::tr("Describes the commands that start with WORDS, or lists their first words."),
         .parameters = {textField("words").optional()},
         .capability = Capability::Query},
        {.id = "puts",
         .help = Text::tr("Prints a line. As in Tcl, -nonewline and stdout or stderr may come first."),
         .parameters = {textField("text")},
         .capability = Capability::Query},
    };
}

struct Interpreter::State {
    const Registry& registry;
    std::set<Capability> allowed;
    Print print;
    Tcl_Interp* interp = createSandbox();
    ScriptLines lines;
    std::set<std::string> groups; ///< The first words that have a Tcl command.

    const ScriptRun* running = nullptr;
    QElapsedTimer clock;
    QString stopCause;

    /// Makes `Method` the Tcl command `name`.
    template <int (State::*Method)(TclWords)>
    void bind(const char* name) {
        const auto call = [](void* self, Tcl_Interp*, int count, Tcl_Obj* const* words) {
            return (static_cast<State*>(self)->*Method)(TclWords(words, count));
        };
        Tcl_CreateObjCommand(interp, name, call, this, nullptr);
    }

    void bindRegistry() {
        for (const Command& command : registry.all()) {
            if (const auto [group, fresh] = groups.insert(command.id.substr(0, command.id.find(' '))); fresh) {
                bind<&State::dispatch>(group->c_str());
            }
        }
    }

    int give(const Result<Value>& result) const {
        Tcl_SetObjResult(interp, toTcl(result ? *result : result.error().message));
        return result ? TCL_OK : TCL_ERROR;
    }

    int misused(const Command& command, const QString& cause) const {
        return give(fail(Text::tr("%1 Usage: %2").arg(cause, usageOf(command)).trimmed()));
    }

    std::vector<Command> startingWith(const QString& words) const {
        std::vector<Command> found = languageCommands();
        std::ranges::copy_if(registry.all(), std::back_inserter(found),
                             [&](const Command& command) { return allowed.contains(command.capability); });
        std::erase_if(
            found, [&](const Command& command) { return !QString::fromStdString(command.id + ' ').startsWith(words); });
        return found;
    }

    int dispatch(TclWords words) {
        std::string group = Tcl_GetString(words[0]);
        group.erase(0, group.find_first_not_of(':'));
        const Command* command = words.size() > 1 ? registry.find(group + ' ' + Tcl_GetString(words[1])) : nullptr;
        if (!command) {
            QStringList verbs;
            for (const Command& each : startingWith(QString::fromStdString(group + ' '))) {
                verbs.append(QString::fromStdString(each.id).section(' ', 1));
            }
            if (verbs.empty()) {
                return give(fail(
                    Text::tr("This script is not allowed to use “%1”. Run it from the console, or with --allow-files.")
                        .arg(QString::fromStdString(group))));
            }
            return give(
                fail(Text::tr("After “%1” comes one of: %2.").arg(QString::fromStdString(group), verbs.join(", "))));
        }
        if (!allowed.contains(command->capability)) {
            return give(
                fail(Text::tr("This script is not allowed to use “%1”. Run it from the console, or with --allow-files.")
                         .arg(QString::fromStdString(command->id))));
        }
        const Result<Value> result = parseArguments(*command, words.subspan(2)).and_then([&](Arguments arguments) {
            const OutsideTcl outside;
            return registry.run({command->id, std::move(arguments)});
        });
        if (result) {
            return give(result);
        }
        return misused(*command, result.error().message);
    }

    int puts(TclWords words) {
        QStringList texts;
        std::ranges::transform(words.subspan(1), std::back_inserter(texts), textOf);
        const bool bare = texts.size() > 1 && texts[0] == "-nonewline";
        const QStringList rest = texts.mid(bare ? 1 : 0);
        if (rest.size() != 1 && (rest.size() != 2 || (rest[0] != "stdout" && rest[0] != "stderr"))) {
            return misused(startingWith("puts ")[0], {});
        }
        const OutsideTcl outside; // Whoever reads the output may be slow.
        print(rest.last() + (bare ? "" : "\n"), rest.size() == 2 && rest[0] == "stderr");
        return TCL_OK;
    }

    int help(TclWords words) {
        QString topic;
        for (Tcl_Obj* word : words.subspan(1)) {
            topic += textOf(word) + ' ';
        }
        QStringList text;
        for (const Command& command : startingWith(topic)) {
            if (topic.isEmpty()) {
                text.append(QString::fromStdString(command.id).section(' ', 0, 0));
            } else {
                text.append(usageOf(command) + "\n    " + command.help);
            }
        }
        if (text.empty()) {
            return give(fail(Text::tr("There is no command “%1”. “help” lists the commands.").arg(topic.trimmed())));
        }
        text.removeDuplicates();
        text.sort();
        const QString overview = Text::tr("Type help and one of: %1").arg(text.join(' '));
        print((topic.isEmpty() ? overview : text.join('\n')) + '\n', false);
        return TCL_OK;
    }

    int foreachCell(TclWords words) {
        if (words.size() != 4 && words.size() != 5) {
            return misused(startingWith("foreach-cell ")[0], {});
        }
        const Result<Value> area = words.size() == 5 ? fromTcl(typedField("area", {}, FieldType::Area), words[3])
                                                     : registry.run({"selection get"});
        if (!area) {
            return give(area);
        }
        for (const CellPos cell : area->area().cells()) {
            if (!Tcl_ObjSetVar2(interp, words[1], nullptr, Tcl_NewIntObj(cell.x), TCL_LEAVE_ERR_MSG) ||
                !Tcl_ObjSetVar2(interp, words[2], nullptr, Tcl_NewIntObj(cell.z), TCL_LEAVE_ERR_MSG)) {
                return TCL_ERROR;
            }
            const int code = Tcl_EvalObjEx(interp, words.back(), 0);
            if (code == TCL_BREAK) {
                break;
            }
            if (code == TCL_ERROR) {
                Tcl_AppendObjToErrorInfo(
                    interp,
                    toTcl(QStringLiteral("\n    (\"foreach-cell\" body line %1)").arg(Tcl_GetErrorLine(interp))));
            }
            if (code != TCL_OK && code != TCL_CONTINUE) {
                return code;
            }
        }
        return give(Value());
    }

    /// Tcl's time limit is the one thing that stops even `while 1 {}`, so it is kept a moment ahead and used as a tick.
    void extendLimit() const {
        Tcl_Time time;
        Tcl_GetTime(&time);
        time.usec += 25000;
        Tcl_LimitSetTime(interp, &time);
    }

    void tick() {
        if (static_cast<double>(clock.elapsed()) / 1000 > running->timeLimit) {
            stopCause = timeLimitReached(running->timeLimit);
        } else if (running->keepGoing && !running->keepGoing()) {
            stopCause = Text::tr("The script was stopped.");
        } else if (stopCause.isEmpty()) {
            extendLimit();
        }
    }

    tl::expected<QString, ScriptError> evaluate(Tcl_Obj* code, const ScriptRun& script) {
        std::optional<WatchedScript> watched;
        if (script.hardLimit) {
            constexpr double timeToUnwind = 1;
            watched.emplace(script.source, std::min(*script.hardLimit, script.timeLimit + timeToUnwind));
        }
        const bool outermost = !running; // A script that another one calls runs under that one's limit.
        if (outermost) {
            running = &script;
            stopCause.clear();
            clock.start();
            extendLimit();
            Tcl_LimitTypeSet(interp, TCL_LIMIT_TIME);
        }
        const int status = Tcl_EvalObjEx(interp, code, TCL_EVAL_GLOBAL);
        if (outermost) {
            extendLimit(); // Which also clears a limit that was exceeded.
            Tcl_LimitTypeReset(interp, TCL_LIMIT_TIME);
            running = nullptr;
        }
        if (status != TCL_OK || !stopCause.isEmpty()) {
            return tl::unexpected(lastError(script.source));
        }
        return textOf(Tcl_GetObjResult(interp));
    }

    ScriptError lastError(const QString& source) const {
        constexpr qsizetype longestCause = 20000;
        const QString cause = stopCause.isEmpty() ? textOf(Tcl_GetObjResult(interp)).left(longestCause) : stopCause;
        const TclObject options(Tcl_GetReturnOptions(interp, TCL_ERROR));
        Tcl_Obj* trace = nullptr;
        Tcl_DictObjGet(nullptr, options.get(), TclObject(toTcl("-errorinfo")).get(), &trace);
        return {cause, lines.locate({source, Tcl_GetErrorLine(interp)}, trace ? textOf(trace) : QString())};
    }
};

Interpreter::Interpreter(const Registry& registry, std::set<Capability> allowed, Print print)
    : state_(new State{registry, std::move(allowed), std::move(print)}) {
    state_->bind<&State::puts>("puts");
    state_->bind<&State::help>("help");
    state_->bind<&State::foreachCell>("foreach-cell");
    state_->bindRegistry();
    const auto tick = [](void* self, Tcl_Interp*) { static_cast<State*>(self)->tick(); };
    Tcl_LimitAddHandler(state_->interp, TCL_LIMIT_TIME, tick, state_.get(), nullptr);
}

Interpreter::~Interpreter() {
    Tcl_DeleteInterp(state_->interp);
}

tl::expected<QString, ScriptError> Interpreter::run(const ScriptRun& script) {
    State& state = *state_;
    if (const Result<> size = checkScriptSize(script.text); !size) {
        return tl::unexpected(ScriptError{size.error().message, {script.source}});
    }
    state.bindRegistry();
    state.lines.remember(script.text, script.source);
    for (const auto& [name, value] : script.variables.entries()) {
        Tcl_ObjSetVar2(state.interp, TclObject(toTcl(name.c_str())).get(), nullptr, toTcl(value), TCL_GLOBAL_ONLY);
    }
    return state.evaluate(toTcl(script.text), script);
}

void Interpreter::define(const QString& name, const QString& parameters, const QString& body, const ScriptPlace& place,
                         const ScriptRun& limits) {
    state_->lines.remember(name, place);
    call({"proc", name, parameters, body}, limits); // A script may have replaced `proc`, which is its own loss.
}

tl::expected<QString, ScriptError> Interpreter::call(const List& words, const ScriptRun& limits) {
    return state_->evaluate(toTcl(words), limits);
}

bool Interpreter::keepsGoing() {
    if (state_->running) {
        state_->tick();
    }
    return !state_->running || state_->stopCause.isEmpty();
}

QStringList Interpreter::commandNames() {
    const WatchedScript watched(Text::tr("Console"), 1); // A script may have replaced `info`.
    return commandsIn(state_->interp);
}

QStringList Interpreter::completions(const QString& typed) {
    static const QRegularExpression commandStart(R"([\[;\n])");
    static const QRegularExpression spaces(R"(\s+)");
    QStringList words = (' ' + typed.section(commandStart, -1)).split(spaces).mid(1);
    if (words.size() > 1 && words[0] == "help") {
        words.removeFirst();
    }
    const QString partial = words.takeLast();
    QStringList found;
    if (words.empty()) {
        state_->bindRegistry();
        found = commandNames().replaceInStrings(QRegularExpression("^::"), "").filter(QRegularExpression("^[^:]+$"));
    }
    std::vector<Command> begun;
    if (!words.empty()) {
        begun = state_->startingWith(words.mid(0, 2).join(' ') + ' ');
    }
    for (const Command& command : begun) {
        if (words.size() == 1) {
            found.append(QString::fromStdString(command.id).section(' ', 1));
            continue;
        }
        for (const Field& field : command.parameters) {
            const QString option = '-' + QString::fromStdString(field.name);
            found += field.named && words.last() != option ? QStringList{option} : field.choices;
        }
    }
    found.removeIf([&](const QString& word) { return word.isEmpty() || !word.startsWith(partial); });
    found.sort();
    return found;
}

} // namespace corbel
