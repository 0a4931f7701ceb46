#include "commands/tcl_sandbox.h"

#include "commands/tcl_api.h"
#include "commands/tcl_values.h"
#include "core/text.h"
#include <QThread>
#include <memory>

namespace corbel {

namespace {

constexpr qsizetype openerLimit = 250000;

/// The marks at which Tcl's parser may call itself: a command, or an array's index.
qsizetype openersIn(const QString& text) {
    return text.count('[') + text.count('(');
}

bool isAllowed(const QString& fullName) {
    static const QStringList global =
        QStringLiteral(
            "append apply array break catch concat continue dict error eval expr for foreach format global if incr "
            "info "
            "join lappend lassign lindex linsert list llength lmap lrange lrepeat lreplace lreverse lsearch lset lsort "
            "namespace proc regexp regsub rename return scan set split string subst switch tailcall throw try unset "
            "uplevel "
            "upvar variable while")
            .split(' ');
    // Commands with subcommands keep them in a namespace of their own.
    static const QStringList whole{"array", "dict", "mathfunc", "mathop", "namespace", "string"};
    static const QStringList info{"args",    "body",  "commands", "complete", "default", "exists",
                                  "globals", "level", "locals",   "procs",    "vars"};
    const QStringList parts = fullName.split("::", Qt::SkipEmptyParts);
    if (parts.size() == 1) {
        return global.contains(parts[0]);
    }
    return parts.size() == 3 && parts[0] == "tcl" &&
           (whole.contains(parts[1]) || (parts[1] == "info" && info.contains(parts[2])));
}

QStringList listFrom(Tcl_Interp* interp, const List& command) {
    TclSize count = 0;
    Tcl_Obj** items = nullptr;
    QStringList result;
    if (Tcl_EvalObjEx(interp, toTcl(command), TCL_EVAL_GLOBAL) == TCL_OK &&
        Tcl_ListObjGetElements(nullptr, Tcl_GetObjResult(interp), &count, &items) == TCL_OK) {
        std::transform(items, items + count, std::back_inserter(result), textOf);
    }
    return result;
}

} // namespace

QStringList commandsIn(Tcl_Interp* interp) {
    QStringList names;
    for (QStringList spaces{""}; !spaces.empty();) {
        const QString space = spaces.takeLast();
        names += listFrom(interp, {"info", "commands", space + "::*"});
        spaces += listFrom(interp, {"namespace", "children", space.isEmpty() ? "::" : space});
    }
    names.sort();
    return names;
}

Tcl_Interp* createSandbox() {
    startTcl();
    Tcl_Interp* interp = Tcl_CreateInterp();
#if TCL_MAJOR_VERSION < 9
    Tcl_MakeSafe(interp);
#else // The list below takes away the commands. These variables are all else that tells of the machine.
    Tcl_UnsetVar(interp, "env", TCL_GLOBAL_ONLY);
    Tcl_UnsetVar(interp, "tcl_platform", TCL_GLOBAL_ONLY);
#endif
    for (const QString& name : commandsIn(interp)) {
        if (!isAllowed(name)) {
            Tcl_DeleteCommand(interp, name.toUtf8().constData());
        }
    }
    // Tcl 8.6 defines these two in its library scripts, which are not loaded.
    for (const auto& [name, end] : {std::pair("min", "0"), {"max", "end"}}) {
        listFrom(interp, {"proc", QStringLiteral("::tcl::mathfunc::%1").arg(name), "first args",
                          QStringLiteral("lindex [lsort -real [list $first {*}$args]] %1").arg(end)});
    }
    return interp;
}

Result<> checkScriptSize(const QString& text) {
    if (text.size() > scriptLengthLimit) {
        return fail(
            Text::tr("A script can be at most %1 characters long. Split it into smaller ones.").arg(scriptLengthLimit));
    }
    if (openersIn(text) > openerLimit) {
        return fail(Text::tr("A script can hold at most %1 brackets and parentheses.").arg(openerLimit));
    }
    std::array<int, 3> depths{};
    for (qsizetype index = 0; index < text.size(); ++index) {
        const qsizetype mark = QStringView(u"[{(]})").indexOf(text[index]);
        if (text[index] == '\\') {
            ++index;
        } else if (mark >= 3) {
            depths[mark - 3] = std::max(depths[mark - 3] - 1, 0);
        } else if (mark >= 0 && ++depths[mark] > scriptNestingLimit) {
            return fail(Text::tr("A script can nest at most %1 brackets or braces.").arg(scriptNestingLimit));
        }
    }
    return {};
}

void withStackFor(const QString& text, const std::function<void()>& parse) {
    constexpr qsizetype fitOnAnyStack = 200;
    constexpr qsizetype bytesALevel = 1024; // Tcl 8.6 takes under 400.
    constexpr qsizetype bytesBesides = 1 << 20;

    startTcl();
    const qsizetype openers = openersIn(text);
    if (openers <= fitOnAnyStack) {
        parse();
        return;
    }
    const std::unique_ptr<QThread> thread(QThread::create([&parse] {
        parse();
        Tcl_FinalizeThread();
    }));
    thread->setStackSize(static_cast<uint>(bytesBesides + openers * bytesALevel));
    thread->start();
    thread->wait();
}

} // namespace corbel
