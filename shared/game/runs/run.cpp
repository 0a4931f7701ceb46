#include "game/runs/run.h"

#include <algorithm>

namespace corbel {

int Run::countOf(Mishap::Kind kind) const {
    return static_cast<int>(std::ranges::count(mishaps, kind, &Mishap::kind));
}

RunSample Run::sampleAt(double time) const {
    const auto next = std::ranges::upper_bound(path, time, {}, &RunSample::time);
    if (next == path.begin()) {
        return path.front();
    }
    RunSample sample = *std::prev(next);
    if (next != path.end() && !next->isLeap) {
        const double share = (time - sample.time) / (next->time - sample.time);
        sample.feet = glm::mix(sample.feet, next->feet, share);
        sample.yaw += wrapDegrees(next->yaw - sample.yaw) * share;
    }
    sample.time = time;
    return sample;
}

bool Run::isWorthKeeping() const {
    const auto isAway = [this](const RunSample& sample) {
        return glm::distance(ground(sample.feet), ground(path[0].feet)) > 1;
    };
    return std::ranges::any_of(path, isAway) || !mishaps.empty();
}

Trail trailOf(const std::vector<RunSample>& path) {
    Trail trail;
    for (const RunSample& sample : path) {
        if (trail.empty() || sample.isLeap) {
            trail.emplace_back();
        }
        if (trail.back().empty() || trail.back().back() != sample.feet) {
            trail.back().push_back(sample.feet);
        }
    }
    return trail;
}

} // namespace corbel
