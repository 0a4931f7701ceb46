#include "curve.h"
#include "assets/models/resampling.h"

#include <cmath>

namespace corbel::fbx {

namespace {

/// Seconds. Times that are this near are one.
constexpr double instant = 1e-9;

double bezierAt(const glm::dvec4& points, double share) {
    const double rest = 1 - share;
    return glm::dot(points,
                    {rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share});
}

/// The curve's parameter at a share of the time between two keys.
double parameterAt(double share, double outWeight, double inWeight) {
    constexpr double even = 1.0 / 3;
    constexpr int halvings = 32;
    if (std::abs(outWeight - even) + std::abs(inWeight - even) < 1e-6) {
        return share;
    }
    double low = 0;
    for (int halving = 1; halving <= halvings; ++halving) {
        const double tried = low + std::ldexp(1, -halving);
        low = bezierAt({0, outWeight, 1 - inWeight, 1}, tried) <= share ? tried : low;
    }
    return low;
}

double within(const std::vector<Curve::Key>& keys, double time) {
    const auto next = std::ranges::upper_bound(keys, time + instant, {}, &Curve::Key::time);
    if (next == keys.begin() || next == keys.end()) {
        return next == keys.begin() ? keys.front().value : keys.back().value;
    }
    const Curve::Key& from = *(next - 1);
    const double span = next->time - from.time;
    const double share = (time - from.time) / span;
    switch (from.way) {
    case Curve::Way::Holds:
        return from.value;
    case Curve::Way::JumpsAtOnce:
        return time < from.time + instant ? from.value : next->value;
    case Curve::Way::Straight:
        return std::lerp(from.value, next->value, share);
    case Curve::Way::Cubic:
        break;
    }
    return bezierAt({from.value, from.value + from.out.slope * from.out.weight * span,
                     next->value - next->in.slope * next->in.weight * span, next->value},
                    parameterAt(share, from.out.weight, next->in.weight));
}

} // namespace

double Curve::at(double time) const {
    const Key& first = keys.front();
    const Key& last = keys.back();
    const double period = last.time - first.time;
    const bool isBefore = time < first.time;
    const Beyond& beyond = isBefore ? before : after;
    const double distance = isBefore ? first.time - time : time - last.time;
    if (distance <= instant || period <= 0 || beyond.mode == Beyond::Mode::Holds || beyond.cycles == 0) {
        return within(keys, time);
    }
    if (beyond.mode == Beyond::Mode::RunsOn) {
        return isBefore ? first.value - first.out.slope * distance : last.value + last.in.slope * distance;
    }
    const double cycle = std::min(std::floor(distance / period + instant), beyond.cycles - 1);
    double share = std::min(distance / period - cycle, 1.0);
    const bool isMirrored = beyond.mode == Beyond::Mode::Mirrors && std::fmod(cycle, 2) == 0;
    if (isMirrored != isBefore) {
        share = 1 - share;
    }
    const double gain = beyond.mode == Beyond::Mode::Accumulates ? (last.value - first.value) * (cycle + 1) : 0;
    return within(keys, first.time + share * period) + (isBefore ? -gain : gain);
}

void Curve::addTimes(std::vector<double>& times, double from, double to) const {
    const auto add = [&](double time) {
        if (time > from && time < to) {
            times.push_back(time);
        }
    };
    const auto start = std::ranges::lower_bound(keys, from, {}, &Key::time);
    for (auto key = start; key != keys.end() && key->time <= to; ++key) {
        add(key->time);
        if (key != keys.begin() && (key - 1)->way == Way::Holds && (key - 1)->value != key->value) {
            add(key->time - jumpTime);
        }
        if (key->way == Way::JumpsAtOnce) {
            add(key->time + jumpTime);
        }
    }
    constexpr double shortestCycle = 0.01;
    const double period = keys.back().time - keys.front().time;
    if (period < shortestCycle || std::max(before.mode, after.mode) < Beyond::Mode::Repeats) {
        return;
    }
    const double earliest = keys.front().time + std::floor((from - keys.front().time) / period) * period;
    for (int cycle = 0; cycle <= (to - from) / period + 1; ++cycle) {
        for (const double aside : {-jumpTime, 0.0, jumpTime}) {
            add(earliest + cycle * period + aside);
        }
    }
}

} // namespace corbel::fbx
