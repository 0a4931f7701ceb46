#include "bake/bake_thread.h"

#include "bake/baker.h"

#include <QElapsedTimer>

namespace corbel {

namespace {

using State = BakeStatus::State;

/// The baking thread's own state.
class Job {
public:
    BakeStatus status;

    void take(const BakeRequest& request) {
        if (request.newLevel) {
            baker_.emplace();
        }
        Result<BakeSize> size = baker_->update(request.storedInput.value_or(request.input));
        if (size && request.stored) {
            baker_->resume(*request.stored);
        }
        if (size && request.storedInput) {
            size = baker_->update(request.input);
        }
        if (!size) {
            // Light that was baked on a larger machine is still better than the draft.
            if (request.newLevel) {
                shownWhenRefused_ = request.stored;
            }
            status = {.state = State::Refused, .refusal = size.error().message, .lightmap = shownWhenRefused_};
            return;
        }
        shownWhenRefused_.reset();
        if (request.redoAll || !request.redo.empty()) {
            baker_->redo(request.redoAll ? Region() : request.redo);
        }
        status = {.size = *size, .lightmap = std::make_shared<Lightmap>(baker_->lightmap())};
        status.state = status.lightmap->finished ? State::Fresh : State::Baking;
        status.showsEdits = status.lightmap->finished;
        left_ = baker_->workLeft();
        done_ = 0;
        clock_.start();
    }

    void advance(const std::vector<CellPos>& focus, const std::function<bool()>& stopped) {
        if (baker_->advance(focus, stopped)) {
            status.lightmap = std::make_shared<Lightmap>(baker_->lightmap());
        }
        status.showsEdits = baker_->showsEdits(focus);
        const double left = baker_->workLeft(); // It grows when light spreads farther than was known.
        done_ += std::max(left_ - left, 0.0);
        left_ = left;
        status.state = baker_->finished() ? State::Fresh : State::Baking;
        status.done = std::max(status.done, done_ / std::max(done_ + left, 1.0));
        if (clock_.elapsed() > 500 && done_ > 0) {
            status.secondsLeft = static_cast<double>(clock_.elapsed()) / 1000 * left / done_;
        }
    }

private:
    std::optional<Baker> baker_{std::in_place};
    std::shared_ptr<const Lightmap> shownWhenRefused_;
    double left_ = 0;
    double done_ = 0;
    QElapsedTimer clock_;
};

} // namespace

BakeThread::BakeThread(std::function<void()> report) : report_(std::move(report)), thread_(&BakeThread::run, this) {}

BakeThread::~BakeThread() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
        interrupted_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void BakeThread::submit(BakeRequest request) {
    const std::lock_guard lock(mutex_);
    if (request.newLevel) {
        status_ = {.lightmap = request.stored};
    } else if (request_) { // The one that it replaces was never seen.
        request.newLevel = request_->newLevel;
        if (request_->stored && request_->input.settings == request.input.settings) {
            request.stored = request_->stored;
            request.storedInput = request_->storedInput.value_or(request_->input);
        }
        request.redoAll = request.redoAll || request_->redoAll;
        request.redo = request.redo.united(request_->redo);
    }
    request_ = std::move(request);
    status_.state = State::Baking;
    status_.done = 0;
    status_.showsEdits = false;
    status_.secondsLeft.reset();
    paused_ = false;
    interrupted_ = true;
    changed_.notify_all();
}

void BakeThread::pause() {
    const std::lock_guard lock(mutex_);
    paused_ = true;
    interrupted_ = true;
    changed_.notify_all();
}

void BakeThread::focusOn(std::vector<CellPos> clusters) {
    const std::lock_guard lock(mutex_);
    focus_ = std::move(clusters);
}

BakeStatus BakeThread::status() const {
    const std::lock_guard lock(mutex_);
    return status_;
}

bool BakeThread::waitFor(std::chrono::milliseconds time) const {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, time, [this] { return status_.state != State::Baking; });
}

void BakeThread::run() {
    Job job;
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return quitting_ || status_.state == State::Baking; });
        if (quitting_) {
            return;
        }
        if (!paused_) {
            const std::optional<BakeRequest> request = std::exchange(request_, std::nullopt);
            const std::vector<CellPos> focus = focus_;
            interrupted_ = false;
            lock.unlock();
            if (request) {
                job.take(*request);
            }
            if (job.status.state == State::Baking) {
                job.advance(focus, [this] { return interrupted_.load(std::memory_order_relaxed); });
            }
            lock.lock();
        }
        if (!request_) {
            status_ = job.status;
        } else if (!request_->newLevel) {
            status_.lightmap = job.status.lightmap;
        }
        if (paused_ && status_.state == State::Baking) {
            status_.state = State::Stale;
        }
        changed_.notify_all();
        report_();
    }
}

} // namespace corbel
