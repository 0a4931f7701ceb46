// Saving, exporting and packing: each works on a snapshot, on a thread, and one at a time.
#pragma once

#include "core/result.h"
#include "document/export.h"

#include <QObject>

#include <functional>
#include <future>

namespace corbel {

class CORBEL_EDITING_API FileJobs : public QObject {
    Q_OBJECT

public:
    /// Gives a sentence for each thing that the user should know.
    using Work = std::function<Result<QStringList>()>;

    /// Gives the work's result, or with `returnsEarly` nothing, at once. `then` runs on this thread when it is over.
    Result<QStringList> run(const QString& title, Work work, std::function<void(bool succeeded)> then = {});
    /// Waits for the job that returned early, if there is one. False if it failed.
    bool finish();
    bool busy() const { return job_.valid(); }

    /// Set while the user's own menu entry runs. A script waits.
    bool returnsEarly = false;

Q_SIGNALS:
    /// Of a job that returned early.
    void failed(const QString& title, const QString& message);
    void reported(const QString& title, const QStringList& sentences);

private:
    Result<QStringList> take();

    QString title_;
    std::function<void(bool)> then_;
    int serial_ = 0;
    std::future<Result<QStringList>> job_; ///< Dropping it waits.
};

} // namespace corbel
