// The host's side of a RemoteInterpreter: a real interpreter, whose commands each call the editor.
#include "hosting/editor_link.h"
#include "hosting/script_messages.h"

namespace corbel {
namespace {

class ScriptService {
public:
    explicit ScriptService(EditorLink& editor) : editor_(editor) {}

    MessageWriter answer(MessageReader& message) {
        if (message.kind() == MessageKind::TakeCommands) {
            takeCommands(message);
            return MessageWriter(MessageKind::Reply);
        }
        if (message.kind() == MessageKind::CompleteWord) {
            return MessageWriter(MessageKind::Reply, interpreter_->completions(message.take<QString>()));
        }
        return run(message);
    }

private:
    void takeCommands(MessageReader& message) {
        const auto allowed = message.take<std::vector<Capability>>();
        std::set<std::string> gone;
        for (const Command& old : commands_.all()) {
            gone.insert(old.id);
        }
        for (Command& command : message.take<std::vector<Command>>()) {
            gone.erase(command.id);
            command.run = [this, id = command.id](const Arguments& arguments) { return call(id, arguments); };
            commands_.add(std::move(command));
        }
        for (const std::string& id : gone) {
            commands_.remove(id);
        }
        if (!interpreter_) {
            interpreter_.emplace(commands_, std::set(allowed.begin(), allowed.end()),
                                 [this](const QString& text, bool isError) {
                                     editor_.ask(MessageWriter(MessageKind::PrintText, text, isError));
                                 });
        }
    }

    /// The command may be replaced before the reply comes, so `id` is not used after the message is made.
    Result<Value> call(const std::string& id, const Arguments& arguments) {
        MessageReader reply = editor_.ask(MessageWriter(MessageKind::CallCommand, id, arguments.entries()));
        if (!reply.take<bool>()) {
            return fail(reply.take<QString>());
        }
        return reply.take<Value>();
    }

    MessageWriter run(MessageReader& message) {
        ScriptRun script{.keepGoing = [this] { return !editor_.isStopWanted(); }};
        message.read(script.text);
        message.read(script.source);
        script.variables = Arguments(message.take<std::vector<Arguments::Entry>>());

        const tl::expected<QString, ScriptError> result = interpreter_->run(script);
        if (!result) {
            return MessageWriter(MessageKind::Reply, false, result.error());
        }
        return MessageWriter(MessageKind::Reply, true, *result);
    }

    EditorLink& editor_;
    Registry commands_;
    std::optional<Interpreter> interpreter_;
};

} // namespace

void serveScripts(EditorLink& editor) {
    ScriptService service(editor);
    editor.serve(std::bind_front(&ScriptService::answer, &service));
}

} // namespace corbel
