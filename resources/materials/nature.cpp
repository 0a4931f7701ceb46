// Ground and raw rock.
#include "patterns.h"

namespace corbel::materials {

namespace {

Texel grass(vec2 point) {
    const vec2 blown = wobble(point, 14, 0.05F, 70);
    const float blades = std::max(noise(blown, {160, 36}, 1, 72), noise(blown, {44, 150}, 1, 73));
    const float tufts = noise(point, 20, 3, 74);
    const vec3 green = glm::mix(rgb(0x55793A), rgb(0x87934A), 0.4F + 0.45F * noise(point, 4, 5, 75));
    return {green * (0.88F + 0.42F * blades + 0.1F * tufts), 0.4F + 0.35F * blades + 0.2F * tufts};
}

/// Three layers of small leaves, of which the upper ones are lighter.
Texel foliage(vec2 point) {
    Texel texel{rgb(0x243A1E), 0};
    for (int layer = 0; layer < 3; ++layer) {
        const Piece leaf = stones(wobble(point, 20, 0.03F, 130 + layer), {18 + layer, 22 - 2 * layer}, 1, 140 + layer);
        const float inside = std::min(leaf.edge, 0.05F - 0.006F * static_cast<float>(layer) - glm::length(leaf.local));
        const float light = (static_cast<float>(layer) + chance(leaf.id, layer) + noise(point, 5, 3, 150)) / 3;
        texel =
            mix(texel, {glm::mix(rgb(0x34552A), rgb(0x6F9140), light), 0.3F + 0.6F * light}, ramp(0, 0.006F, inside));
    }
    return texel;
}

Texel dirt(vec2 point) {
    const float lumps = noise(point, 10, 6, 80);
    const Texel soil{rgb(0x7A6249) *
                         (1 + 0.1F * lumps + 0.08F * noise(point, 3, 3, 81) + 0.07F * noise(point, 128, 2, 82)),
                     0.35F + 0.25F * lumps};
    const Piece pebble = stones(wobble(point, 30, 0.015F, 83), {26, 26}, 0.9F, 85);
    const float size = chance(pebble.id, 1);
    const float inside = std::min(pebble.edge, 0.03F * size * size * size - glm::length(pebble.local));
    return mix(soil, {rgb(0x968B7B) * (0.8F + 0.3F * chance(pebble.id, 2)), 0.55F + 16 * inside},
               ramp(0, 0.005F, inside));
}

Texel sand(vec2 point) {
    const float ripple = std::sin((wobble(point, 3, 0.14F, 90).y * 14 + point.x * 2) * 6.2831853F);
    const float grain = noise(point, 200, 1, 92);
    return {rgb(0xCDB686) * (1 + 0.06F * grain + 0.04F * noise(point, 4, 4, 93)), 0.5F + 0.3F * ripple + 0.04F * grain};
}

Texel rock(vec2 point) {
    const vec2 bent = wobble(point, 5, 0.12F, 100);
    const Piece face = stones(bent, {3, 6}, 1, 102);
    const vec2 tilt = vec2(chance(face.id, 1), chance(face.id, 2)) - 0.5F;
    const float crack = (1 - ramp(-0.01F, 0.03F, face.edge)) * ramp(-0.4F, 0.3F, noise(point, 4, 2, 104));
    const float rough = noise(bent, {6, 14}, 6, 105);
    const vec3 colour = glm::mix(rgb(0x7C7B7A), rgb(0x978A77), 0.5F + 0.6F * noise(bent, {2, 7}, 4, 106));
    return {colour * (1 + 0.13F * rough - 0.25F * crack),
            0.55F + 0.6F * glm::dot(tilt, face.local) * ramp(0, 0.04F, face.edge) + 0.17F * rough - 0.3F * crack};
}

Texel lava(vec2 point) {
    const Piece plate = stones(wobble(point, 6, 0.07F, 110), {6, 6}, 1, 112);
    const float crust =
        ramp(-0.015F, 0.06F, plate.edge + 0.025F * noise(point, 10, 4, 113) - 0.02F * chance(plate.id, 1));
    const vec3 melt = glm::mix(rgb(0xFFD050), rgb(0xE8480C), ramp(0, 0.45F, crust));
    return {glm::mix(melt, rgb(0x3A1A14) * (1 + 0.3F * noise(point, 30, 3, 114)), ramp(0.4F, 1, crust)),
            0.2F + 0.6F * crust, 1 - ramp(0.5F, 1, crust)};
}

} // namespace

std::vector<Recipe> nature() {
    return {{"ground/lava", 0.03F, lava}, {"ground/grass", 0.02F, grass}, {"ground/foliage", 0.05F, foliage},
            {"ground/dirt", 0.03F, dirt}, {"ground/sand", 0.02F, sand},   {"stone/rock", 0.1F, rock}};
}

} // namespace corbel::materials
