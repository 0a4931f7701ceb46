#include "hosting/remote_interpreter.h"

#include "core/system.h"
#include "core/text.h"
#include "hosting/script_messages.h"

#include <QScopedValueRollback>

namespace corbel {
namespace {

constexpr int tickMilliseconds = 25;
constexpr int millisecondsToUnwind = 500; ///< A script that has not stopped by then is inside one long command.

QDeadlineTimer deadlineIn(double seconds) {
    constexpr double asGoodAsNever = 1e9;
    if (seconds > asGoodAsNever) {
        return QDeadlineTimer::Forever;
    }
    return QDeadlineTimer(static_cast<qint64>(seconds * 1000));
}

} // namespace

RemoteInterpreter::RemoteInterpreter(const Registry& registry, std::set<Capability> allowed, Print print)
    : registry_(registry), allowed_(std::move(allowed)), print_(std::move(print)) {}

Result<> RemoteInterpreter::startHost() {
    if (run_ || (host_ && !host_->hasEnded())) {
        return {};
    }
    Result<std::unique_ptr<HostProcess>> host = HostProcess::start(HostJob::Scripts);
    CORBEL_TRY(host);
    host_ = std::move(*host);
    sentRevision_ = -1;

    const QScopedValueRollback redefining(isRedefining_, true);
    for (auto script = definitions_.begin(); script != definitions_.end(); ++script) {
        evaluate(*script);
        if (host_->hasEnded()) { // It would end every host from now on.
            definitions_.erase(script);
            return startHost();
        }
    }
    return {};
}

tl::expected<QString, ScriptError> RemoteInterpreter::run(const ScriptRun& script) {
    if (const Result<> started = startHost(); !started) {
        return tl::unexpected(ScriptError{started.error().message, {script.source}});
    }
    return evaluate(script);
}

tl::expected<QString, ScriptError> RemoteInterpreter::evaluate(const ScriptRun& script) {
    const bool isOutermost = !run_;
    if (isOutermost) {
        run_ = {.script = &script,
                .deadline = deadlineIn(script.timeLimit),
                .nextTick = QDeadlineTimer(tickMilliseconds),
                .memoryLimit = residentMemory() + physicalMemory() / 4};
        host_->setStopWanted(false);
    }
    sendCommands();
    std::optional<MessageReader> reply =
        ask(MessageWriter(MessageKind::RunScript, script.text, script.source, script.variables.entries()));

    tl::expected<QString, ScriptError> result;
    if (!reply) {
        result = tl::unexpected(errorOfEndedHost(script));
    } else if (reply->take<bool>()) {
        result = reply->take<QString>();
    } else {
        result = tl::unexpected(reply->take<ScriptError>());
    }
    if (reply && !run_->stopCause.isEmpty()) {
        result =
            tl::unexpected(ScriptError{run_->stopCause, result ? ScriptPlace{script.source} : result.error().place});
    }
    if (isOutermost) {
        run_.reset();
    }
    return result;
}

ScriptError RemoteInterpreter::errorOfEndedHost(const ScriptRun& script) {
    QString cause = run_->stopCause;
    if (cause.isEmpty()) {
        cause = host_->lastWords();
        const QString named = ScriptError{{}, {run_->script->source}}.message(); // The error will name it again.
        cause.remove(0, cause.startsWith(named) ? named.size() : 0);
    }
    return {Text::tr("%1 Tcl starts afresh, without the variables and procedures that were typed.").arg(cause),
            {script.source}};
}

QStringList RemoteInterpreter::completions(const QString& typed) {
    if (!startHost()) {
        return {};
    }
    sendCommands();
    std::optional<MessageReader> reply = ask(MessageWriter(MessageKind::CompleteWord, typed));
    return reply ? reply->take<QStringList>() : QStringList();
}

void RemoteInterpreter::sendCommands() {
    if (sentRevision_ == registry_.revision()) {
        return;
    }
    sentRevision_ = registry_.revision();
    ask(MessageWriter(MessageKind::TakeCommands, std::vector(allowed_.begin(), allowed_.end()), registry_.all()));
}

std::optional<MessageReader> RemoteInterpreter::ask(const MessageWriter& message) {
    const HostProcess::KeepWaiting keepWaiting = [this] {
        tick();
        if (run_ && run_->killsAt.hasExpired()) {
            host_->kill();
        }
        return !host_->hasEnded();
    };
    host_->send(message);
    while (std::optional<MessageReader> received = host_->receive(keepWaiting)) {
        if (received->kind() == MessageKind::Reply) {
            return received;
        }
        const MessageWriter reply = answer(*received);
        tick();
        sendCommands(); // That command may have added one.
        host_->send(reply);
    }
    return std::nullopt;
}

MessageWriter RemoteInterpreter::answer(MessageReader& message) {
    if (message.kind() == MessageKind::PrintText) {
        const auto text = message.take<QString>();
        if (!isRedefining_) {
            print_(text, message.take<bool>());
        }
        return MessageWriter(MessageKind::Reply);
    }
    auto id = message.take<std::string>();
    const Result<Value> result = call({std::move(id), Arguments(message.take<std::vector<Arguments::Entry>>())});
    if (run_ && !run_->stopCause.isEmpty()) { // The time that the command took was not the host's.
        run_->killsAt.setRemainingTime(millisecondsToUnwind);
    }
    if (!result) {
        return MessageWriter(MessageKind::Reply, false, result.error().message);
    }
    return MessageWriter(MessageKind::Reply, true, *result);
}

Result<Value> RemoteInterpreter::call(Call call) const {
    const Command* command = registry_.find(call.id);
    if (!run_ || !command || !allowed_.contains(command->capability)) {
        return fail(Text::tr("This script is not allowed to use “%1”. Run it from the console, or with --allow-files.")
                        .arg(QString::fromStdString(call.id)));
    }
    if (!run_->stopCause.isEmpty()) {
        return fail(run_->stopCause);
    }
    if (isRedefining_ && command->capability != Capability::Query) {
        return {};
    }
    return registry_.run(std::move(call));
}

void RemoteInterpreter::tick() {
    if (!run_ || !run_->nextTick.hasExpired() || !run_->stopCause.isEmpty()) {
        return;
    }
    const ScriptRun& script = *run_->script;
    if (run_->deadline.hasExpired()) {
        run_->stopCause = timeLimitReached(script.timeLimit);
    } else if (residentMemory() > run_->memoryLimit) {
        run_->stopCause = Text::tr("The script was stopped. Its edits took a quarter of the machine's memory.");
    } else if (script.keepGoing && !script.keepGoing()) {
        run_->stopCause = Text::tr("The script was stopped.");
    }
    run_->nextTick.setRemainingTime(tickMilliseconds);
    if (!run_->stopCause.isEmpty()) {
        host_->setStopWanted(true);
        run_->killsAt.setRemainingTime(millisecondsToUnwind);
    }
}

bool RemoteInterpreter::keepsGoing() {
    tick();
    return !run_ || run_->stopCause.isEmpty();
}

} // namespace corbel
