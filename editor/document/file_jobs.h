// Saving, exporting and packing: each works on a snapshot, on a thread, and one at a time.
#pragma once

#include "core/result.h"
#include "document/export.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <future>

namespace corbel {

/// How far a piece of long work is, which the status bar shows for as long as it exists. Any thread may use it.
struct WorkProgress {
    explicit WorkProgress(QString name, bool isCancellable = false)
        : title(std::move(name)), canBeCancelled(isCancellable) {}

    /// Notes that so many of all its steps are done. False if the work should stop.
    bool goesOnAfter(std::size_t steps, std::size_t all) {
        done = static_cast<double>(steps) / static_cast<double>(all);
        return !isCancelled;
    }

    const QString title;
    const bool canBeCancelled;
    std::atomic<double> done = -1; ///< From 0 to 1. Negative while that is not known.
    std::atomic<bool> isCancelled = false;
};

/// What work fails with when the user has cancelled it.
CORBEL_EDITING_API Error cancelledWork();

class CORBEL_EDITING_API FileJobs : public QObject {
    Q_OBJECT

public:
    /// Gives a sentence for each thing that the user should know.
    using Work = std::function<Result<QStringList>()>;

    /// Gives the work's result, or with `returnsEarly` nothing, at once. `then` runs on this thread when it is over.
    Result<QStringList> run(const QString& title, Work work, std::function<void(bool succeeded)> then = {});
    /// For work that reports to a progress of its own.
    Result<QStringList> run(std::shared_ptr<WorkProgress> progress, Work work,
                            std::function<void(bool succeeded)> then);
    /// Waits for the job that returned early, if there is one. False if it failed.
    bool finish();
    bool busy() const { return job_.valid(); }

    /// Set while the user's own menu entry runs. A script waits.
    bool returnsEarly = false;

Q_SIGNALS:
    void began(const std::weak_ptr<corbel::WorkProgress>& progress);
    /// The window's thread is waiting for this, and a listener may handle events meanwhile.
    void waiting(corbel::WorkProgress* progress);
    /// Of a job that returned early.
    void failed(const QString& title, const QString& message);
    void reported(const QString& title, const QStringList& sentences);

private:
    Result<QStringList> take();

    std::shared_ptr<WorkProgress> progress_;
    std::function<void(bool)> then_;
    int serial_ = 0;
    std::future<Result<QStringList>> job_; ///< Dropping it waits.
};

} // namespace corbel
