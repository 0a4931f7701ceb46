// Slow work that a command needs the result of. It runs on a thread, so that the window goes on listening.
#pragma once

#include "document/editor.h"

#include <QThreadPool>

namespace corbel {

/// `work` gives a Result. If the user cancels, it runs on unseen to its end, so it must own all that it uses and must
/// change nothing.
template <typename Work>
std::invoke_result_t<Work> waitFor(Editor& editor, const QString& title, Work work) {
    constexpr std::chrono::milliseconds patience(25);
    const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    auto result = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });

    const auto progress = std::make_shared<WorkProgress>(title, true);
    Q_EMIT editor.jobs.began(progress);
    while (result.wait_for(patience) != std::future_status::ready) {
        Q_EMIT editor.jobs.waiting(progress.get());
        if (progress->isCancelled || !editor.keepWaiting()) {
            return fail(cancelledWork());
        }
    }
    return result.get();
}

} // namespace corbel
