#include "hosting/host_process.h"

#include "core/text.h"
#include "formats/files.h"

namespace corbel {

Result<std::unique_ptr<HostProcess>> HostProcess::start(HostJob job) {
    std::unique_ptr<HostProcess> host(new HostProcess);
    // The zeros are really written, so that a full disk shows here and not as a crash in the mapped memory.
    QTemporaryFile& file = host->memory_;
    const bool isWritten = file.open() && file.write(QByteArray(Mailbox::size, 0)) == Mailbox::size && file.flush();
    uchar* memory = isWritten ? file.map(0, Mailbox::size) : nullptr;
    if (!memory) {
        return fail(cannotWrite(file));
    }

    QProcess& process = host->process_;
    process.start(QCoreApplication::applicationDirPath() + "/../bin/corbel-script-host",
                  {job == HostJob::Game ? "game" : "scripts", file.fileName()});
    if (!process.waitForStarted()) {
        return fail(Text::tr("“%1” cannot be started: %2. Install Corbel again.")
                        .arg(process.program(), process.errorString()));
    }
    host->mailbox_.emplace(memory, Mailbox::Side::Parent, [&process] {
        process.write("\n");
        process.waitForBytesWritten();
    });
    return host;
}

HostProcess::~HostProcess() {
    kill();
}

void HostProcess::kill() {
    if (!hasEnded()) {
        process_.kill();
        process_.waitForFinished();
    }
}

bool HostProcess::sleep() {
    constexpr int milliseconds = 10;
    if (process_.bytesAvailable() == 0) {
        process_.waitForReadyRead(milliseconds);
    }
    process_.readAllStandardOutput();
    return !hasEnded();
}

bool HostProcess::send(const MessageWriter& message) {
    return !hasEnded() && mailbox_->send(message.bytes(), [this] { return sleep(); });
}

std::optional<MessageReader> HostProcess::receive(const KeepWaiting& keepWaiting) {
    if (hasEnded()) {
        return std::nullopt;
    }
    std::optional<QByteArray> message = mailbox_->receive([&] { return sleep() && keepWaiting(); });
    if (!message) {
        return std::nullopt;
    }
    return MessageReader(std::move(*message));
}

QString HostProcess::lastWords() {
    if (lastWords_.isEmpty()) {
        lastWords_ = QString::fromLocal8Bit(process_.readAllStandardError()).trimmed().section('\n', -1);
    }
    if (lastWords_.isEmpty()) {
        return Text::tr("The program that runs scripts has ended unexpectedly.");
    }
    return lastWords_;
}

} // namespace corbel
