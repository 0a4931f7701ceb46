// Ends the program, with a sentence that names the script and the cause, when a script does what Tcl cannot stop: one
// command that never returns, memory without end, or a stack that overflows. No Tcl interpreter survives those, which
// is why the editor runs its scripts in another process (shared/hosting).
#pragma once

#include <QString>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace corbel {

/// What a level's script may add to the memory of the program that plays it.
inline constexpr qint64 gameMemoryLimit = qint64{512} << 20;

/// At most one exists at a time, on the thread that runs scripts. Without one, the two scopes below do nothing.
class Watchdog {
public:
    /// The program may grow by `memoryLimit` bytes while scripts run.
    explicit Watchdog(qint64 memoryLimit);
    ~Watchdog();
    Q_DISABLE_COPY_MOVE(Watchdog)

private:
    void watch();

    qint64 memoryLimit_;
    std::mutex mutex_;
    std::condition_variable woken_;
    bool quitting_ = false;
    std::thread thread_;
};

/// While this lives, a script runs. It may spend `seconds` inside Tcl.
class WatchedScript {
public:
    WatchedScript(const QString& source, double seconds);
    ~WatchedScript();
    Q_DISABLE_COPY_MOVE(WatchedScript)

private:
    bool isOutermost_ = false;
};

/// While this lives, the script waits for one of Corbel's commands, and its time does not count.
class OutsideTcl {
public:
    OutsideTcl();
    ~OutsideTcl();
    Q_DISABLE_COPY_MOVE(OutsideTcl)

private:
    bool wasInside_;
};

} // namespace corbel
