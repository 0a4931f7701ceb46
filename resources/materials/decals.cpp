// Pictures to lay on walls and floors. Each fades out before its edges.
#include "patterns.h"

namespace corbel::materials {
namespace {

/// 1 in the middle and 0 at the edges.
float inwards(vec2 point) {
    return std::max(1 - 2 * glm::length(point - 0.5F), 0.0F);
}

Texel stain(vec2 point) {
    const float wet = inwards(point) * (1 + 0.9F * noise(point, 4, 4, 130));
    const float tideMark = ramp(0.12F, 0.2F, wet) - 0.45F * ramp(0.2F, 0.3F, wet) + 0.3F * ramp(0.35F, 0.8F, wet);
    return {
        .colour = glm::mix(rgb(0x2E2316), rgb(0x15110C), ramp(0.2F, 0.8F, wet)), .height = 0, .alpha = 0.8F * tideMark};
}

/// What water leaves as it runs down from a ledge.
Texel streaks(vec2 point) {
    const float length = 0.55F + 0.45F * noise({point.x, 0}, {14, 1}, 2, 131);
    const float sides = ramp(0, 0.2F, point.x) * ramp(0, 0.2F, 1 - point.x) * ramp(0, 0.03F, point.y);
    const float strength = (1 - ramp(0, length, point.y)) * (0.75F + 0.35F * noise(point, {30, 3}, 2, 132));
    return {.colour = rgb(0x191A14), .height = 0, .alpha = 0.85F * sides * strength};
}

Texel moss(vec2 point) {
    const float growth = inwards(point) * (1 + 1.1F * noise(point, 5, 3, 133)) * (1 + 0.7F * noise(point, 40, 2, 134));
    const vec3 green = glm::mix(rgb(0x2F4618), rgb(0x6B8030), ramp(-0.5F, 0.6F, noise(point, 24, 3, 135)));
    return {.colour = green, .height = 0, .alpha = 0.95F * ramp(0.18F, 0.42F, growth)};
}

Texel cracks(vec2 point) {
    const float width = 0.022F * inwards(point) * ramp(-0.35F, 0.3F, noise(point, 3, 2, 136) + inwards(point) - 0.45F);
    const float edge = stones(wobble(point, 9, 0.05F, 137), {4, 4}, 0.9F, 138).edge;
    return {.colour = rgb(0x0E0C0A), .height = 0, .alpha = 0.9F * ramp(0, 0.005F, width - edge)};
}

/// It points right, in worn paint.
Texel arrow(vec2 point) {
    const vec2 place = wobble(point, 12, 0.008F, 139) - 0.5F;
    const float shaft = std::min({0.075F - std::abs(place.y), place.x + 0.42F, 0.15F - place.x});
    const float head = std::min(place.x - 0.1F, (0.43F - place.x) * 0.6F - std::abs(place.y) * 0.8F);
    const float worn = ramp(-0.55F, -0.2F, noise(point, 22, 3, 140));
    return {.colour = rgb(0xEDE6D2), .height = 0, .alpha = 0.92F * worn * ramp(0, 0.006F, std::max(shaft, head))};
}

} // namespace

std::vector<Recipe> decals() {
    return {{"decal/stain", 0, stain},
            {"decal/streaks", 0, streaks},
            {"decal/moss", 0, moss},
            {"decal/cracks", 0, cracks},
            {"decal/arrow", 0, arrow}};
}

} // namespace corbel::materials
