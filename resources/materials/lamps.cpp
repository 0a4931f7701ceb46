// Things that glow, and pictures for lights to project.

#include "patterns.h"

#include <algorithm>

namespace corbel::materials {

namespace {

Texel flame(vec2 point) {
    return {glm::mix(rgb(0xFF8A1C), rgb(0xFFE08A), ramp(-0.4F, 0.5F, noise(point, 14, 2, 120))), 0, 1};
}

Texel rune(vec2 point) {
    return {glm::mix(rgb(0x3AA0FF), rgb(0xBFE8FF), ramp(-0.2F, 0.7F, noise(point, 10, 2, 121))), 0, 1};
}

Texel torch(vec2 point) {
    const float out = 2 * glm::length(point - 0.5F);
    const float rings = 0.07F * std::sin(out * 26) * ramp(0.25F, 0.4F, out) + 0.04F * noise(point, 7, 3, 122);
    return {vec3((1 - 0.32F * ramp(0.2F, 0.5F, out) + rings) * (1 - ramp(0.8F, 1, out))), 0};
}

/// A rose window: rings of coloured panes in lead.
Texel rose(vec2 point) {
    constexpr std::array<unsigned, 6> colours{0xFF4A3C, 0xFFC93C, 0x4AA8FF, 0x6BE06B, 0xFFFFE0, 0xC46BFF};
    const vec2 offset = 2.0F * (point - 0.5F);
    const float out = glm::length(offset);
    constexpr std::array ringEdges{0.2F, 0.56F};
    const auto ring = static_cast<int>(std::ranges::upper_bound(ringEdges, out) - ringEdges.begin());
    const float around = std::atan2(offset.y, offset.x) / 6.2831853F * static_cast<float>(ring * 6) + 12;
    float spoke = 1; // The middle is one pane.
    if (ring > 0) {
        spoke = std::abs(glm::fract(around + 0.5F) - 0.5F) * 6.2831853F * out / static_cast<float>(ring * 6);
    }
    const float lead = std::min({spoke, std::abs(out - ringEdges[0]), std::abs(out - ringEdges[1]), 0.92F - out});
    const auto pane = static_cast<int>(around);
    const std::array colourOfRing{4, pane % 2, 2 + pane % 4};
    const unsigned colour = colours[colourOfRing[ring]];
    return {rgb(colour) * (0.92F + 0.08F * noise(point, 24, 2, 123)) * ramp(0.012F, 0.026F, lead), 0};
}

/// Diamonds of coloured glass in lead.
Texel panes(vec2 point) {
    constexpr std::array<unsigned, 5> colours{0xFF7A5C, 0xFFD870, 0x7AB8FF, 0xFFF0C8, 0xFFE0A0};
    constexpr int across = 8;
    const vec2 turned = vec2(point.x + point.y, point.x - point.y + 1) * static_cast<float>(across);
    const glm::ivec2 pane(turned);
    const vec2 toLead = 0.5F - glm::abs(glm::fract(turned) - 0.5F);
    const auto which = static_cast<std::size_t>(chance(pane.x % across, pane.y % across) * 4.99F);
    return {rgb(colours[which]) * (0.15F + 0.85F * ramp(0.03F, 0.06F, std::min(toLead.x, toLead.y))), 0};
}

/// One side of a pierced lantern.
Texel lantern(vec2 point) {
    const vec2 hole = glm::abs(glm::fract(point * 4.0F) - 0.5F);
    return {vec3(glm::mix(1.0F, 0.3F, ramp(0.58F, 0.64F, std::pow(hole.x, 0.7F) + std::pow(hole.y, 0.7F)))), 0};
}

} // namespace

std::vector<Recipe> lamps() {
    return {{"light/flame", 0, flame}, {"light/rune", 0, rune},   {"light/torch", 0, torch},
            {"light/rose", 0, rose},   {"light/panes", 0, panes}, {"light/lantern", 0, lantern}};
}

} // namespace corbel::materials
