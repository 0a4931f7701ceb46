#include "hosting/mailbox.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <thread>

namespace corbel {

struct Mailbox::Shared {
    static constexpr qsizetype cacheLine = 64;
    static constexpr qsizetype partSize = Mailbox::size - 3 * cacheLine;
    static_assert(std::atomic<int>::is_always_lock_free, "A lock would not be shared between processes.");

    // The side that waits reads `turn` all the time, which would slow every write to whatever lay beside it.
    std::atomic<int> turn;
    alignas(cacheLine) std::array<std::atomic<int>, 2> isAsleep;
    std::atomic<int> isStopWanted;
    alignas(cacheLine) int length;
    int hasMoreParts;
    std::array<char, partSize> part;
};

Mailbox::Mailbox(uchar* memory, Side side, std::function<void()> ring)
    : shared_(*reinterpret_cast<Shared*>(memory)), side_(static_cast<int>(side)), ring_(std::move(ring)) {}

bool Mailbox::awaitTurn(const Sleep& sleep) {
    constexpr int looksBetweenYields = 20000;
    constexpr std::chrono::microseconds watchTime(200);

    const auto sleepsAt = std::chrono::steady_clock::now() + watchTime;
    do {
        for (int look = 0; look < looksBetweenYields; ++look) {
            if (shared_.turn.load(std::memory_order_acquire) == side_) {
                return true;
            }
        }
        std::this_thread::yield(); // The other side may be waiting for this core.
    } while (std::chrono::steady_clock::now() < sleepsAt);

    // The flag goes up before each look, so the other side either sees it or has passed the turn already.
    bool goesOn = true;
    for (shared_.isAsleep[side_] = 1; goesOn && shared_.turn != side_; shared_.isAsleep[side_] = 1) {
        goesOn = sleep();
    }
    shared_.isAsleep[side_] = 0;
    return shared_.turn == side_;
}

void Mailbox::passTurn() {
    const int other = 1 - side_;
    shared_.turn = other;
    if (shared_.isAsleep[other] != 0) {
        ring_();
    }
}

bool Mailbox::send(QByteArrayView message, const Sleep& sleep) {
    while (true) {
        const qsizetype length = std::min(message.size(), Shared::partSize);
        std::ranges::copy(message.first(length), shared_.part.begin());
        message = message.sliced(length);
        shared_.length = static_cast<int>(length);
        shared_.hasMoreParts = message.empty() ? 0 : 1;
        passTurn();
        if (message.empty()) {
            return true;
        }
        if (!awaitTurn(sleep)) {
            return false;
        }
    }
}

std::optional<QByteArray> Mailbox::receive(const Sleep& sleep) {
    while (awaitTurn(sleep)) {
        received_.append(shared_.part.data(), std::clamp<qsizetype>(shared_.length, 0, Shared::partSize));
        if (shared_.hasMoreParts == 0) {
            return std::exchange(received_, {});
        }
        passTurn();
    }
    return std::nullopt;
}

void Mailbox::setStopWanted(bool wanted) {
    shared_.isStopWanted = wanted ? 1 : 0;
}

bool Mailbox::isStopWanted() const {
    return shared_.isStopWanted != 0;
}

} // namespace corbel
