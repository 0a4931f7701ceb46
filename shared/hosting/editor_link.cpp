#include "hosting/editor_link.h"

#include "core/terminal.h"

#include <cstdio>
#include <cstdlib>
#include <thread>

namespace corbel {

EditorLink::EditorLink(uchar* memory) : mailbox_(memory, Mailbox::Side::Child, [] { print("\n"); }) {
    sleep_ = [this] {
        rings_.acquire();
        return true;
    };
    std::thread([this] {
        while (std::getchar() != EOF) {
            rings_.release();
        }
        std::_Exit(Done);
    }).detach();
}

MessageReader EditorLink::answerUntilReply() {
    while (true) {
        MessageReader message(mailbox_.receive(sleep_).value());
        if (message.kind() == MessageKind::Reply) {
            return message;
        }
        mailbox_.send(answer_(message).bytes(), sleep_);
    }
}

void EditorLink::serve(Answer answer) {
    answer_ = std::move(answer);
    while (true) {
        answerUntilReply();
    }
}

MessageReader EditorLink::ask(const MessageWriter& message) {
    mailbox_.send(message.bytes(), sleep_);
    return answerUntilReply();
}

} // namespace corbel
