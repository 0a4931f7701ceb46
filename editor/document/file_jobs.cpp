#include "document/file_jobs.h"
#include "core/text.h"

namespace corbel {

Error cancelledWork() {
    return {Text::tr("Cancelled. Nothing has changed.")};
}

Result<QStringList> FileJobs::run(const QString& title, Work work, std::function<void(bool)> then) {
    return run(std::make_shared<WorkProgress>(title), std::move(work), std::move(then));
}

Result<QStringList> FileJobs::run(std::shared_ptr<WorkProgress> progress, Work work, std::function<void(bool)> then) {
    finish();
    progress_ = std::move(progress);
    Q_EMIT began(progress_);
    then_ = std::move(then);
    job_ = std::async(std::launch::async, [this, work = std::move(work), serial = ++serial_, early = returnsEarly] {
        Result<QStringList> result = work();
        if (early) {
            QMetaObject::invokeMethod(
                this,
                [this, serial] {
                    if (serial == serial_) {
                        finish();
                    }
                },
                Qt::QueuedConnection);
        }
        return result;
    });
    return returnsEarly ? QStringList() : take();
}

Result<QStringList> FileJobs::take() {
    Result<QStringList> result = job_.get();
    progress_.reset();
    if (const std::function<void(bool)> then = std::exchange(then_, {})) {
        then(result.has_value());
    }
    return result;
}

bool FileJobs::finish() {
    if (!busy()) {
        return true;
    }
    const std::shared_ptr<WorkProgress> progress = progress_;
    const Result<QStringList> result = take();
    if (result && !result->empty()) {
        Q_EMIT reported(progress->title, *result);
    } else if (!result && result.error().message != cancelledWork().message) {
        Q_EMIT failed(progress->title, result.error().message);
    }
    return result.has_value();
}

} // namespace corbel

#include "moc_file_jobs.cpp"
