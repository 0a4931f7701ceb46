// A Baker on a thread of its own. It always works on the latest snapshot that it was given.
#pragma once

#include "bake/bake_scene.h"

#include <atomic>
#include <condition_variable>
#include <thread>

namespace corbel {

struct BakeStatus {
    enum class State { Draft, Baking, Stale, Fresh, Refused };

    State state = State::Draft;
    double done = 0;                   ///< The share, while it bakes.
    std::optional<double> secondsLeft; ///< Once there is enough to go by.
    bool showsEdits = false;           ///< Whether the direct light in view is that of the latest request.
    BakeSize size;
    QString refusal;
    std::shared_ptr<const Lightmap> lightmap; ///< The latest. It may be of an earlier world.
};

struct BakeRequest {
    BakeInput input;
    bool newLevel = false;                  ///< Nothing baked so far applies.
    std::shared_ptr<const Lightmap> stored; ///< To go on from, for a new level.
    std::optional<BakeInput> storedInput;   ///< What that was baked from, if the level has been edited since.
    bool redoAll = false;
    Region redo;
};

/// For one thread to call.
class BakeThread {
public:
    /// `report` is called from the baking thread whenever the status has changed.
    explicit BakeThread(std::function<void()> report);
    ~BakeThread();
    Q_DISABLE_COPY_MOVE(BakeThread)

    void submit(BakeRequest request);
    /// Stops until the next request. What is baked so far stays.
    void pause();
    void focusOn(std::vector<CellPos> clusters);

    BakeStatus status() const;
    /// Returns whether it has stopped baking within that time.
    bool waitFor(std::chrono::milliseconds time) const;

private:
    void run();

    std::function<void()> report_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::optional<BakeRequest> request_;
    std::vector<CellPos> focus_;
    BakeStatus status_;
    bool paused_ = false;
    bool quitting_ = false;
    std::atomic<bool> interrupted_ = false;
    std::thread thread_;
};

} // namespace corbel
