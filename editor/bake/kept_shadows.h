// What the rays have found of each source's shadows on one cluster. While neither the source nor anything in its way
// moves, its light is added up again from these, to the same bits and with no ray. So dragging one lamp costs that
// lamp's rays alone, and changing a colour costs none.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <map>
#include <vector>

namespace corbel {

struct Shadow {
    /// Texels in a row that all see the same share of the source.
    struct Run {
        int chart = 0;
        int first = 0;
        int count = 0;
        glm::vec3 share;
    };

    std::vector<Run> runs; ///< In order. A texel that sees nothing of it is in none.
    std::vector<glm::vec3> probes;

    void note(int chart, int texel, const glm::vec3& share) {
        if (share == glm::vec3()) {
            return;
        }
        if (!runs.empty() && runs.back().chart == chart && runs.back().first + runs.back().count == texel &&
            runs.back().share == share) {
            ++runs.back().count;
        } else {
            runs.push_back({chart, texel, 1, share});
        }
    }
};

/// Another whenever a source's shadows may have changed, and never that of another source.
using ShadowKey = std::uint64_t;
inline constexpr ShadowKey sunShadowKey = 0;

using KeptShadows = std::map<ShadowKey, Shadow>;

} // namespace corbel
