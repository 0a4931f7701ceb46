#include "document/file_jobs.h"

namespace corbel {

Result<QStringList> FileJobs::run(const QString& title, Work work, std::function<void(bool)> then) {
    finish();
    title_ = title;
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
    if (const std::function<void(bool)> then = std::exchange(then_, {})) {
        then(result.has_value());
    }
    return result;
}

bool FileJobs::finish() {
    const Result<QStringList> result = busy() ? take() : QStringList();
    if (!result) {
        Q_EMIT failed(title_, result.error().message);
    } else if (!result->empty()) {
        Q_EMIT reported(title_, *result);
    }
    return result.has_value();
}

} // namespace corbel

#include "moc_file_jobs.cpp"
