// A sandboxed Tcl interpreter whose commands are those of a registry. Use one from a single thread.
#pragma once

#include "commands/registry.h"
#include "commands/script_lines.h"

#include <memory>
#include <set>

namespace corbel {

struct ScriptError {
    QString cause;
    ScriptPlace place; ///< Line 0 if it has none.

    /// The place and the cause, as one sentence.
    QString message() const;
};

struct ScriptRun {
    QString text;
    QString source;              ///< What errors call the script.
    double timeLimit = infinity; ///< Seconds.
    /// Called many times a second. Returning false stops the script.
    std::function<bool()> keepGoing;
    /// Global variables to set first.
    Arguments variables;
    /// The seconds inside Tcl after which a Watchdog, if there is one, ends the program. Nothing hides it from that.
    std::optional<double> hardLimit = infinity;
};

/// Gets a text, and whether it is an error.
using Print = std::function<void(const QString&, bool)>;

/// What runs the editor's scripts: an Interpreter, or one in another process.
class ScriptEngine {
public:
    virtual ~ScriptEngine() = default;

    /// Gives the value of the last command. Variables and procedures last from one run to the next.
    virtual tl::expected<QString, ScriptError> run(const ScriptRun& script) = 0;

    /// For a command that takes long to call now and then. False once the script is to stop.
    virtual bool keepsGoing() = 0;

    /// What the last word of a partly typed command could become.
    virtual QStringList completions(const QString& typed) = 0;

    /// Notes a script that has run and whose procedures and variables must be there even if the engine starts afresh.
    virtual void keepDefinitionsOf(const ScriptRun& /*script*/) {}
};

/// The sentence for a script that has run for all of its `seconds`.
QString timeLimitReached(double seconds);

class Interpreter : public ScriptEngine {
public:
    /// A script may call only the commands whose capability is in `allowed`. `print` gets what it `puts`, and whether
    /// that was to stderr.
    Interpreter(const Registry& registry, std::set<Capability> allowed, Print print);
    ~Interpreter() override;

    tl::expected<QString, ScriptError> run(const ScriptRun& script) override;
    bool keepsGoing() override;
    QStringList completions(const QString& typed) override;

    /// Makes a procedure whose errors are counted from `place`, where its body opens.
    void define(const QString& name, const QString& parameters, const QString& body, const ScriptPlace& place,
                const ScriptRun& limits);
    /// Runs one command, with no parsing. Of `limits`, the text is not used.
    tl::expected<QString, ScriptError> call(const List& words, const ScriptRun& limits);

    /// The full name of every command that a script could call.
    QStringList commandNames();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The commands that are part of the language rather than of a registry, described for help and the manual.
std::vector<Command> languageCommands();

} // namespace corbel
