#include "core/parallel.h"

#include <QThread>

#include <atomic>
#include <thread>
#include <vector>

namespace corbel {

void inParallel(int count, int threads, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::thread> helpers;
    for (int helper = 1; helper < std::min(count, threads > 0 ? threads : QThread::idealThreadCount()); ++helper) {
        helpers.emplace_back(drain);
    }
    drain();
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

} // namespace corbel
