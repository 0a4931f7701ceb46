// One cluster's light as the GPU takes it: linear colours with a shared exponent (OpenGL's RGB9_E5).
#pragma once

#include "geometry/lumel_layout.h"

#include <bit>

namespace corbel {

inline float brightness(const glm::vec3& light) {
    return (light.x + light.y + light.z) / 3;
}

/// Each channel has 9 bits, and the top 5 hold an exponent with a bias of 15. The powers of two are built from a
/// float's own bits, whose exponent starts at bit 23 and has a bias of 127.
inline std::uint32_t packLight(const glm::vec3& light) {
    const glm::vec3 bounded = glm::min(light, 65000.0F);
    // The margin keeps the largest channel from rounding up to 512.
    const float largest = std::max({bounded.x, bounded.y, bounded.z, 1.0F / 65536}) * (1 + 1.0F / 512);
    const std::uint32_t exponent = (std::bit_cast<std::uint32_t>(largest) >> 23) - 127 + 16;
    const glm::uvec3 digits(bounded * std::bit_cast<float>((127 + 24 - exponent) << 23) + 0.5F);
    return digits.x | digits.y << 9 | digits.z << 18 | exponent << 27;
}

inline glm::vec3 unpackLight(std::uint32_t packed) {
    return glm::vec3(packed & 511, packed >> 9 & 511, packed >> 18 & 511) *
           std::bit_cast<float>((127 - 24 + (packed >> 27)) << 23);
}

/// Where a texel's light comes from, for normal maps. `towards` is the mean of the directions to its sources, each by
/// its share of the light. Tilting the normal by d then changes the light by the factor 1 + d . gradient. The result is
/// RGBA: a sixth of the gradient around 0.5, and the share of the light that has a direction.
inline std::uint32_t packDirection(const glm::vec3& towards, const glm::vec3& normal) {
    const float share = glm::length(towards);
    const glm::vec3 gradient = towards / std::max(glm::dot(towards, normal) / (share + 1e-9F), 0.35F);
    // Six bits are enough for what only scales a bump, and pack far smaller.
    const glm::uvec4 bytes(glm::clamp(glm::vec4(gradient / 6.0F + 0.5F, share) * 64.0F + 0.5F, 0.0F, 63.0F));
    return bytes.x << 2 | bytes.y << 10 | bytes.z << 18 | bytes.w << 26;
}

struct LightPage {
    std::vector<std::uint32_t> texels; ///< Row by row; see lumel_layout.h for the draft and atlas.h for a bake.
    int width = pageWidth;
    std::vector<std::uint32_t> directions; ///< One for each texel, or none.

    int height() const { return static_cast<int>(texels.size() / width); }

    /// Filtered as the GPU does, at a point that runs from 0 to 1 each way.
    glm::vec3 at(const glm::vec2& point) const {
        const glm::vec2 last(width - 1, height() - 1);
        const glm::vec2 steps = glm::clamp(point * (last + 1.0F) - 0.5F, glm::vec2(), last);
        const glm::ivec2 low(steps);
        const glm::ivec2 high(glm::ceil(steps));
        const auto row = [&](int y) {
            return glm::mix(unpackLight(texels[y * width + low.x]), unpackLight(texels[y * width + high.x]),
                            glm::fract(steps.x));
        };
        return glm::mix(row(low.y), row(high.y), glm::fract(steps.y));
    }

    /// Of a draft page: filtered as the GPU does, at a point given in cells from the cluster's corner.
    glm::vec3 sample(const Vec2& local, int layer) const {
        const CellPos cell = cellHolding(glm::clamp(local, 0.0, clusterSize - 0.5));
        const glm::vec2 mix(local - cell.point());
        const auto row = [&](int z) {
            const int first = (layer * pageWidth + z) * width + cell.x;
            return glm::mix(unpackLight(texels[first]), unpackLight(texels[first + 1]), mix.x);
        };
        return glm::mix(row(cell.z), row(cell.z + 1), mix.y);
    }
};

} // namespace corbel
