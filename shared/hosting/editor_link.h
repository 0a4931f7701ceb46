// The script host's end of its link to the editor. The process ends when the editor does, whatever a script is doing.
#pragma once

#include "hosting/mailbox.h"
#include "hosting/message.h"

#include <QSemaphore>

namespace corbel {

class EditorLink {
public:
    /// Gives the reply to one of the editor's messages.
    using Answer = std::function<MessageWriter(MessageReader&)>;

    /// It must last as long as the process does.
    explicit EditorLink(uchar* memory);

    [[noreturn]] void serve(Answer answer);

    /// Gives the editor's reply. Whatever the editor asks meanwhile is answered.
    MessageReader ask(const MessageWriter& message);

    bool isStopWanted() const { return mailbox_.isStopWanted(); }

private:
    MessageReader answerUntilReply();

    QSemaphore rings_;
    Mailbox mailbox_;
    Mailbox::Sleep sleep_;
    Answer answer_;
};

// The host's two jobs.
[[noreturn]] void serveScripts(EditorLink& editor);
[[noreturn]] void serveGame(EditorLink& editor);

} // namespace corbel
