// Turns an importer's curves into keys with straight lines between them, which is all that the player knows.
#pragma once

#include "assets/models/model_content.h"

#include <algorithm>
#include <functional>

namespace corbel {

inline constexpr std::int64_t sampleLimit = 40'000'000;

// How far the lines may stray from the curves.
inline constexpr float shareOfExtent = 1e-4F;
inline constexpr float scaleOff = 2e-4F;

/// Seconds that a jump takes once it is resampled.
inline constexpr double jumpTime = 1e-4;

/// Keys that are no farther apart than this were baked at every frame. What a curve does between those was never seen,
/// and may be a whole turn where an angle wraps.
inline constexpr double bakedGap = 1 / 23.0;

// Tests for a Resampler.
bool isNearRotation(const glm::quat& a, const glm::quat& b, const glm::quat& real, float share);
bool isNearWeight(float a, float b, float real, float share);

/// Refuses a take that is too long, or one that has spent the budget.
Result<> checkResampling(const QString& take, double seconds, std::int64_t budget);

template <typename T>
void dropIfConstant(Keys<T>& keys) {
    const auto isLikeFirst = [&](const T& value) {
        return glm::length(value - keys.values[0]) <= 1e-6F * std::max(glm::length(value), 1e-3F);
    };
    if (!keys.values.empty() && std::ranges::all_of(keys.values, isLikeFirst)) {
        keys.times.resize(1);
        keys.values.resize(1);
    }
}

/// Keeps the file's own keys, and adds others between them until the lines are near enough.
template <typename T>
class Resampler {
public:
    using Sample = std::pair<double, T>;
    /// Whether the third lies near the line between the first two, at that share of the way.
    using Test = std::function<bool(const T&, const T&, const T&, float)>;

    /// Each value that is worked out takes one from `budget`. It gives up when that is spent.
    Resampler(std::function<T(double)> valueAt, Test isNear, std::int64_t& budget)
        : valueAt_(std::move(valueAt)), isNear_(std::move(isNear)), budget_(budget) {}

    /// `times` are those of the keys. The result's count from `from`.
    Keys<T> run(double from, double to, std::vector<double> times) {
        times.push_back(to);
        std::ranges::sort(times);
        Keys<T> keys{{0}, {valueAt_(from)}};
        Sample last{from, keys.values[0]};
        for (const double time : times) {
            if (time < last.first + jumpTime / 4 || budget_ < 0) {
                continue;
            }
            const bool isBaked = time - last.first <= bakedGap;
            std::vector<Sample> ahead{sample(time)}; // The nearest is last.
            while (!ahead.empty()) {
                if (!isBaked && !isStraight(last, ahead.back())) {
                    ahead.push_back(sample((last.first + ahead.back().first) / 2));
                    continue;
                }
                last = ahead.back();
                ahead.pop_back();
                keys.times.push_back(static_cast<float>(last.first - from));
                keys.values.push_back(last.second);
            }
        }
        return keys;
    }

private:
    Sample sample(double time) {
        --budget_;
        return {time, valueAt_(time)};
    }

    bool isStraight(const Sample& from, const Sample& to) {
        constexpr double probesASecond = 30;
        const double span = to.first - from.first;
        const int probes = 3 + static_cast<int>(span * probesASecond);
        for (int probe = 1; probe <= probes && span > jumpTime && budget_ >= 0; ++probe) {
            const double share = static_cast<double>(probe) / (probes + 1);
            if (!isNear_(from.second, to.second, sample(from.first + span * share).second, static_cast<float>(share))) {
                return false;
            }
        }
        return true;
    }

    std::function<T(double)> valueAt_;
    Test isNear_;
    std::int64_t& budget_;
};

} // namespace corbel
