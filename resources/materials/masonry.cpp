// Stone and brick.
#include "patterns.h"

namespace corbel::materials {

namespace {

struct Stonework {
    unsigned first; ///< Each piece takes a colour between these two.
    unsigned second;
    unsigned mortar;
    float joint; ///< Half its width, in metres.
    float bevel;
    float roughness;
};

Texel lay(vec2 point, const Piece& piece, const Stonework& work) {
    const vec2 own = point + vec2(chance(piece.id, 1), chance(piece.id, 2));
    const float grain = noise(point, 128, 2, 3);
    const float face = noise(own, 12, 5, 4);
    const float weathering = noise(point, 3, 5, 5);
    const vec2 tilt = vec2(chance(piece.id, 6), chance(piece.id, 7)) - 0.5F;
    const float edge = piece.edge - work.joint - std::max(0.0F, noise(own, 28, 3, 8)) * work.roughness * 0.012F;
    const float shoulder = 1 - glm::clamp(edge / work.bevel, 0.0F, 1.0F);

    const vec3 colour = glm::mix(rgb(work.first), rgb(work.second), chance(piece.id, 9));
    const float shade = 0.92F + 0.16F * chance(piece.id, 10) + 0.11F * face + 0.06F * grain + 0.07F * weathering;
    const float height = 0.68F + (0.14F * face + 0.025F * grain + 0.5F * glm::dot(tilt, piece.local)) * work.roughness;
    const Texel mortar{rgb(work.mortar) * (1 + 0.16F * grain + 0.1F * weathering), 0.2F + 0.05F * grain};
    return mix(mortar, {colour * shade, glm::mix(height, 0.25F, shoulder * shoulder)}, ramp(-0.002F, 0.003F, edge));
}

Texel marble(vec2 point) {
    const Piece tile = courses(point, 2, 2, 0);
    const vec2 own = wobble(point + chance(tile.id, 1), 3, 0.35F, 11);
    const float vein = 1 - ramp(0, 0.09F, std::abs(noise(own, {2, 4}, 4, 13)));
    const float cloud = noise(own, 5, 5, 14);
    const vec3 colour =
        glm::mix(rgb(0xE2DED5) * (0.97F + 0.05F * cloud), rgb(0x8B8C92), vein * (0.35F + 0.35F * cloud));
    return mix({rgb(0x8E8A82), 0.2F}, {colour, 0.8F}, ramp(0.001F, 0.006F, tile.edge));
}

/// Rows that each lie over the next one down. `camber` is how round each is across, and `scallop` how round its end.
Texel shingles(vec2 point, int columns, int rows, float camber, float scallop, unsigned first, unsigned second) {
    const Piece piece = courses(wobble(point, 12, 0.004F, 1), columns, rows, 0.5F, 0.04F);
    const vec2 half = vec2(tileMetres) / vec2(columns, rows) / 2.0F;
    const vec2 place = piece.local / half; // From -1 to 1, with its lower end at the bottom of the image.
    const float end = 1 - scallop * place.x * place.x - 0.12F * chance(piece.id, 3);
    const float underNext = ramp(end - 0.12F, end, place.y);
    const float inJoint = ramp(0.9F, 1, std::abs(place.x));
    const float shadowOfLast = 1 - ramp(-1, -0.45F, place.y);
    const float height = 0.3F + 0.25F * (place.y + 1) + camber * (1 - place.x * place.x) * 0.2F;
    const float weathering = 0.07F * noise(point, 3, 5, 5) + 0.06F * noise(point + chance(piece.id, 1), 24, 4, 4) +
                             0.04F * noise(point, 128, 2, 3);
    const vec3 colour =
        glm::mix(rgb(first), rgb(second), chance(piece.id, 9)) * (0.93F + 0.14F * chance(piece.id, 10) + weathering);
    return mix({colour * (1 - 0.22F * shadowOfLast), height}, {colour * 0.55F, 0.2F}, std::max(underNext, inJoint));
}

} // namespace

std::vector<Recipe> masonry() {
    const auto coursed = [](int columns, int rows, float stagger, float unevenness, const Stonework& work) {
        return [=](vec2 point) {
            return lay(point,
                       courses(wobble(point, 10, 0.006F * work.roughness, 1), columns, rows, stagger, unevenness),
                       work);
        };
    };
    const auto scattered = [](glm::ivec2 count, float scatter, const Stonework& work) {
        return [=](vec2 point) { return lay(point, stones(wobble(point, 8, 0.02F, 1), count, scatter, 20), work); };
    };
    return {
        {"stone/ashlar", 0.03F, coursed(3, 6, 0.5F, 0.2F, {0x9C9A94, 0xAFA89A, 0x6F6B63, 0.004F, 0.022F, 1})},
        {"stone/sandstone", 0.025F, coursed(3, 8, 0.5F, 0.25F, {0xCDB388, 0xC2A074, 0x9C8A6C, 0.003F, 0.016F, 0.9F})},
        {"stone/flagstones", 0.025F, coursed(3, 4, 0.37F, 0.28F, {0x8B8B88, 0x9F9888, 0x57534B, 0.006F, 0.02F, 1.2F})},
        {"stone/rubble", 0.06F, scattered({6, 10}, 0.8F, {0x8A8781, 0xA6957B, 0x7D776A, 0.006F, 0.04F, 1.2F})},
        {"stone/cobbles", 0.05F, scattered({12, 14}, 0.55F, {0x7F8184, 0x9E9583, 0x544D40, 0.004F, 0.05F, 0.7F})},
        {"stone/marble", 0.004F, marble, 0.7F},
        {"roof/tiles", 0.04F, [](vec2 point) { return shingles(point, 10, 10, 0.6F, 0.35F, 0xA5573A, 0xBC7A50); }},
        {"roof/slate", 0.02F, [](vec2 point) { return shingles(point, 8, 12, 0, 0.03F, 0x565E6B, 0x6F7783); }},
        {"brick/red", 0.014F, coursed(8, 24, 0.5F, 0.02F, {0x8F4B38, 0xB26A48, 0xA99F8F, 0.005F, 0.008F, 0.6F})},
        {"brick/buff", 0.014F, coursed(8, 24, 0.5F, 0.02F, {0xC3A877, 0xA98D68, 0x8D867A, 0.005F, 0.008F, 0.6F})},
    };
}

} // namespace corbel::materials
