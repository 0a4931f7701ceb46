// The pattern of the sky's clouds.
#pragma once

#include <cstdint>
#include <vector>

namespace corbel {

inline constexpr int cloudMapSide = 256;

/// It tiles, and has each value equally often. So the share of it that lies under any value is that value's share of
/// the range, which is how a cover of clouds comes out exactly.
std::vector<std::uint16_t> cloudMap();

} // namespace corbel
