// Memory that two processes share, through which they take turns to send each other messages.
//
// A script may call the editor a million times, and a pipe takes tens of microseconds each way. So a side that waits
// first watches the memory for a moment, which takes well under one. Only then does it sleep, and ask the other side
// to wake it.
#pragma once

#include <QByteArray>

#include <functional>
#include <optional>

namespace corbel {

class Mailbox {
public:
    /// The parent has the first turn.
    enum class Side { Parent, Child };

    /// Sleeps until the other side rings, or for a while. Returning false gives up the wait.
    using Sleep = std::function<bool()>;

    static constexpr qsizetype size = 256 << 10;

    /// `memory` has that size and starts as zeros. `ring` ends the other side's Sleep.
    Mailbox(uchar* memory, Side side, std::function<void()> ring);

    /// Hands the turn over. It waits only if the message takes several parts. False if that wait was given up.
    bool send(QByteArrayView message, const Sleep& sleep);

    /// Nothing if the wait was given up. It can be called again, and goes on where it was.
    std::optional<QByteArray> receive(const Sleep& sleep);

    /// A flag that the parent can raise at any time, to ask the child's script to stop.
    void setStopWanted(bool wanted);
    bool isStopWanted() const;

private:
    struct Shared;

    bool awaitTurn(const Sleep& sleep);
    void passTurn();

    Shared& shared_;
    int side_;
    std::function<void()> ring_;
    QByteArray received_; ///< The parts so far.
};

} // namespace corbel
