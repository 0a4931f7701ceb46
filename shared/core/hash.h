// A quick hash of whole numbers that is the same on every platform and in every release, which qHash is not.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace corbel {

inline std::uint64_t hashOf(std::initializer_list<std::int64_t> numbers, std::uint64_t seed = 0) {
    for (const std::int64_t number : numbers) {
        seed = (seed ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15 + 0x632BE59BD9B4E019;
        seed = (seed ^ seed >> 29) * 0xD6E8FEB86659FD93;
        seed ^= seed >> 32;
    }
    return seed;
}

} // namespace corbel
