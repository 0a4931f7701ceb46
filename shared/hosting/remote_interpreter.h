// An interpreter in a script host, whose commands run here. A script that will not stop, or that takes its process
// down, costs only the variables that were set in it.
#pragma once

#include "commands/interpreter.h"
#include "hosting/host_process.h"

#include <QDeadlineTimer>

namespace corbel {

class RemoteInterpreter : public ScriptEngine {
public:
    /// As for an Interpreter. The host starts with the first script, and again after it has ended.
    RemoteInterpreter(const Registry& registry, std::set<Capability> allowed, Print print);

    tl::expected<QString, ScriptError> run(const ScriptRun& script) override;
    bool keepsGoing() override;
    QStringList completions(const QString& typed) override;

    /// A new host runs it again, while every command but a query does nothing.
    void keepDefinitionsOf(const ScriptRun& script) override { definitions_.push_back(script); }

private:
    /// The outermost script that is running. Those that it calls run under its limits.
    struct Run {
        const ScriptRun* script = nullptr;
        QDeadlineTimer deadline;
        QDeadlineTimer nextTick;
        qint64 memoryLimit = 0; ///< For this process, which the script's commands make grow.
        QString stopCause;
        QDeadlineTimer killsAt{QDeadlineTimer::Forever};
    };

    Result<> startHost();
    tl::expected<QString, ScriptError> evaluate(const ScriptRun& script);
    ScriptError errorOfEndedHost(const ScriptRun& script);

    /// Gives the reply, and meanwhile answers the host. Nothing if that has ended.
    std::optional<MessageReader> ask(const MessageWriter& message);
    MessageWriter answer(MessageReader& message);
    Result<Value> call(Call call) const;
    void sendCommands();
    void tick();

    const Registry& registry_;
    std::set<Capability> allowed_;
    Print print_;
    std::unique_ptr<HostProcess> host_;
    int sentRevision_ = -1;
    std::vector<ScriptRun> definitions_;
    bool isRedefining_ = false;
    std::optional<Run> run_;
};

} // namespace corbel
