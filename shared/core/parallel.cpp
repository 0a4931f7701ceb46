#include "core/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>
#include <atomic>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace corbel {

void inParallel(int count, int threads, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    const int helpers = std::min(count, threads > 0 ? threads : QThread::idealThreadCount()) - 1;
    if (helpers < 1) {
        drain();
        return;
    }

    // Each caller has a pool of its own. The helpers inherit its priority, and an edit never waits for the baker's.
    thread_local QThreadPool pool;
    pool.setMaxThreadCount(std::max(helpers, pool.maxThreadCount()));
    QSemaphore finished;
    for (int helper = 0; helper < helpers; ++helper) {
        pool.start([&] {
            drain();
            finished.release();
        });
    }
    drain();
    finished.acquire(helpers);
}

void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    // Here QThread's priorities do nothing, but for the lowest, under which a thread can starve.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, gettid(), niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace corbel
