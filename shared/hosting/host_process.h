// The editor's end of a script host: a child process that runs Tcl, so that no script can end or hang the editor.
#pragma once

#include "core/result.h"
#include "hosting/mailbox.h"
#include "hosting/message.h"

#include <QProcess>
#include <QTemporaryFile>

#include <memory>

namespace corbel {

/// What the host is for. It decides how much memory its scripts may take.
enum class HostJob { Scripts, Game };

class HostProcess {
public:
    /// Is called every few milliseconds of a wait, and gives the wait up by returning false.
    using KeepWaiting = std::function<bool()>;

    static Result<std::unique_ptr<HostProcess>> start(HostJob job);
    ~HostProcess();
    Q_DISABLE_COPY_MOVE(HostProcess)

    /// False if the host has ended.
    bool send(const MessageWriter& message);

    /// Nothing if the host has ended, or if the wait was given up. After that it can be asked for again.
    std::optional<MessageReader> receive(const KeepWaiting& keepWaiting);

    void setStopWanted(bool wanted) { mailbox_->setStopWanted(wanted); }
    void kill();
    bool hasEnded() const { return process_.state() == QProcess::NotRunning; }

    /// What it said as it ended by itself.
    QString lastWords();

private:
    HostProcess() = default;
    bool sleep();

    QTemporaryFile memory_;
    QProcess process_;
    std::optional<Mailbox> mailbox_;
    QString lastWords_;
};

} // namespace corbel
