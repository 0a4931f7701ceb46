#include "commands/watchdog.h"

#include "commands/tcl_api.h"
#include "commands/tcl_values.h"
#include "core/system.h"
#include "core/terminal.h"
#include "core/text.h"

#include <atomic>
#include <cstdlib>

namespace corbel {
namespace {

constexpr std::chrono::milliseconds watchInterval(20);

enum class TclFault { None, Crashed, OutOfMemory };

/// Signal handlers and Tcl's panic procedure take no argument of ours, so this belongs to the whole process.
struct {
    std::atomic<bool> isWatched = false;
    std::atomic<bool> isRunning = false;
    std::atomic<bool> isInsideTcl = false;
    std::atomic<TclFault> fault = TclFault::None;

    std::mutex mutex; ///< For the rest.
    QString source;
    double seconds = 0;
    long runs = 0;
} watchedScript;

[[noreturn]] void endForScript(const QString& source, const QString& cause) {
    report({Text::tr("%1: The script was stopped. %2").arg(source, cause)});
    std::_Exit(Failed);
}

/// The thread that has a fault may hold any lock, so it leaves the talking to the watchdog's.
void awaitEnd(TclFault fault) {
    watchedScript.fault = fault;
    std::this_thread::sleep_for(std::chrono::seconds(1));
    std::_Exit(Failed);
}

void onCrash() {
    if (watchedScript.isInsideTcl) {
        awaitEnd(TclFault::Crashed);
    }
}

/// Tcl panics when it cannot allocate, or when a value would pass 2 GB.
[[noreturn]] void onTclPanic(const char* /*format*/, ...) {
    if (watchedScript.isWatched) {
        awaitEnd(TclFault::OutOfMemory);
    }
    std::abort();
}

} // namespace

Watchdog::Watchdog(qint64 memoryLimit) : memoryLimit_(memoryLimit) {
    startTcl();
    Tcl_SetPanicProc(onTclPanic);
    handleCrashes(onCrash);
    watchedScript.isWatched = true;
    thread_ = std::thread(&Watchdog::watch, this);
}

Watchdog::~Watchdog() {
    watchedScript.isWatched = false;
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
    }
    woken_.notify_all();
    thread_.join();
}

void Watchdog::watch() {
    const QString tooLarge = Text::tr("It took more than %1 MB of memory.");
    qint64 memory = residentMemory();
    qint64 growth = 0;
    long runs = 0;
    // Looks are counted in place of time, so a program that was suspended is not taken for a stuck one.
    std::chrono::duration<double> timeInsideTcl{};

    std::unique_lock sleeping(mutex_);
    while (!woken_.wait_for(sleeping, watchInterval, [this] { return quitting_; })) {
        const std::lock_guard lock(watchedScript.mutex);
        const QString& source = watchedScript.source;
        if (watchedScript.fault == TclFault::Crashed) {
            endForScript(source, Text::tr("It nests too deeply for Tcl."));
        }
        if (watchedScript.fault == TclFault::OutOfMemory) {
            endForScript(source, Text::tr("It needs more memory than Tcl can have."));
        }

        const bool hasStartedAnother = std::exchange(runs, watchedScript.runs) != watchedScript.runs;
        const qint64 before = std::exchange(memory, residentMemory());
        if (hasStartedAnother || watchedScript.isRunning || memory < before) {
            growth = std::max<qint64>(growth + memory - before, 0);
        }
        if (growth > memoryLimit_) {
            endForScript(source, tooLarge.arg(memoryLimit_ / megabyte));
        }

        if (hasStartedAnother) {
            timeInsideTcl = {};
        } else if (watchedScript.isInsideTcl) {
            timeInsideTcl += watchInterval;
        }
        if (timeInsideTcl.count() > watchedScript.seconds) {
            endForScript(source, Text::tr("It ran too long inside one command."));
        }
    }
}

WatchedScript::WatchedScript(const QString& source, double seconds) {
    if (!watchedScript.isWatched) {
        return;
    }
    if (watchedScript.isRunning) { // A command has called a script.
        watchedScript.isInsideTcl.store(true, std::memory_order_relaxed);
        return;
    }
    isOutermost_ = true;
    const std::lock_guard lock(watchedScript.mutex);
    watchedScript.source = source;
    watchedScript.seconds = seconds;
    ++watchedScript.runs;
    watchedScript.isRunning.store(true, std::memory_order_relaxed);
    watchedScript.isInsideTcl.store(true, std::memory_order_relaxed);
}

WatchedScript::~WatchedScript() {
    if (isOutermost_) {
        watchedScript.isRunning.store(false, std::memory_order_relaxed);
    }
    watchedScript.isInsideTcl.store(false, std::memory_order_relaxed);
}

OutsideTcl::OutsideTcl() : wasInside_(watchedScript.isInsideTcl.load(std::memory_order_relaxed)) {
    watchedScript.isInsideTcl.store(false, std::memory_order_relaxed);
}

OutsideTcl::~OutsideTcl() {
    watchedScript.isInsideTcl.store(wasInside_, std::memory_order_relaxed);
}

} // namespace corbel
