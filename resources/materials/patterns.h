// What the built-in materials are drawn with. A point runs from 0 to 1 over the tile, which is 2 m square, and every
// pattern here repeats with that period, so every material tiles.
#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <string>
#include <vector>

namespace corbel::materials {

using glm::vec2;
using glm::vec3;

inline constexpr float tileMetres = 2;

struct Texel {
    vec3 colour;    ///< sRGB.
    float height;   ///< From 0 to 1.
    float glow = 0; ///< The share of its colour that it gives off.
    float alpha = 1;
};

struct Recipe {
    std::string name;
    float relief; ///< Metres from height 0 to height 1.
    std::function<Texel(vec2)> draw;
    float polish = 0; ///< How much its high parts shine.
};

std::vector<Recipe> masonry();
std::vector<Recipe> finishes();
std::vector<Recipe> nature();
std::vector<Recipe> lamps();
std::vector<Recipe> decals();

vec3 rgb(unsigned hex);
/// From 0 to 1, by chance but always the same.
float chance(int a, int b);
/// Smooth noise from -1 to 1 with `waves` features across the tile, and `octaves` finer ones on top.
float noise(vec2 point, glm::ivec2 waves, int octaves, int seed);
inline float noise(vec2 point, int waves, int octaves, int seed) {
    return noise(point, {waves, waves}, octaves, seed);
}
/// Moves a point about by up to `metres`, which roughens straight lines.
vec2 wobble(vec2 point, int waves, float metres, int seed);
inline float ramp(float from, float to, float value) {
    return glm::smoothstep(from, to, value);
}
Texel mix(const Texel& a, const Texel& b, float share);

/// One brick, stone or board.
struct Piece {
    int id;
    float edge; ///< Metres to the nearest joint.
    vec2 local; ///< Metres from its middle.
};

/// Rows of blocks. Each row is shifted by `stagger` of a block, and joints move by up to `unevenness` of one.
Piece courses(vec2 point, int columns, int rows, float stagger, float unevenness = 0);
/// Irregular stones, about `count` across and down.
Piece stones(vec2 point, glm::ivec2 count, float scatter, int seed);

} // namespace corbel::materials
