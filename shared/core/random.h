// Seeded random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>
#include <random>

namespace corbel {

class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    /// From 0 up to, but not including, 1.
    double unit() { return static_cast<double>(engine_()) / 4294967296.0; }
    double real(double low, double high) { return low + (high - low) * unit(); }
    /// Both ends are included.
    int integer(int low, int high) {
        return static_cast<int>(low + static_cast<std::int64_t>(unit() * (static_cast<double>(high) - low + 1)));
    }
    bool chance(double probability) { return unit() < probability; }

private:
    std::mt19937 engine_;
};

} // namespace corbel
