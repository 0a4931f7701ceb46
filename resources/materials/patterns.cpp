#include "patterns.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace corbel::materials {

namespace {

int wrap(int index, int period) {
    return (index % period + period) % period;
}

float latticeNoise(vec2 point, glm::ivec2 waves, int seed) {
    const vec2 scaled = point * vec2(waves);
    const glm::ivec2 cell(glm::floor(scaled));
    const vec2 local = scaled - vec2(cell);
    const auto slope = [&](int x, int y) {
        const int id = wrap(cell.x + x, waves.x) + 4096 * wrap(cell.y + y, waves.y);
        return glm::dot(vec2(chance(id, seed), chance(id, seed + 7919)) * 4.0F - 2.0F, local - vec2(x, y));
    };
    const vec2 ease = local * local * (3.0F - 2.0F * local);
    return glm::mix(glm::mix(slope(0, 0), slope(1, 0), ease.x), glm::mix(slope(0, 1), slope(1, 1), ease.x), ease.y);
}

} // namespace

vec3 rgb(unsigned hex) {
    return vec3(hex >> 16, hex >> 8 & 255, hex & 255) / 255.0F;
}

float chance(int a, int b) {
    std::uint32_t bits = static_cast<std::uint32_t>(a) * 0x9E3779B1U + static_cast<std::uint32_t>(b) * 0x6A09E667U;
    for (int round = 0; round < 2; ++round) {
        bits = (bits ^ bits >> 15) * 0x3C6EF373U;
    }
    return static_cast<float>(bits >> 8) / 16777216.0F;
}

float noise(vec2 point, glm::ivec2 waves, int octaves, int seed) {
    float sum = 0;
    float weight = 0.6F;
    for (int octave = 0; octave < octaves; ++octave, waves *= 2, weight *= 0.58F) {
        sum += weight * latticeNoise(point + 0.137F * static_cast<float>(octave + 1), waves, seed * 16 + octave);
    }
    return glm::clamp(sum, -1.0F, 1.0F);
}

vec2 wobble(vec2 point, int waves, float metres, int seed) {
    return point + vec2(noise(point, waves, 3, seed), noise(point, waves, 3, seed + 1)) * (metres / tileMetres);
}

Texel mix(const Texel& a, const Texel& b, float share) {
    return {glm::mix(a.colour, b.colour, share), glm::mix(a.height, b.height, share)};
}

Piece courses(vec2 point, int columns, int rows, float stagger, float unevenness) {
    const float down = point.y * static_cast<float>(rows);
    const int row = wrap(static_cast<int>(std::floor(down)), rows);
    const float across = point.x * static_cast<float>(columns) + stagger * static_cast<float>(row);
    const auto joint = [&](int column) {
        return static_cast<float>(column) + (chance(wrap(column, columns), row + 31) * 2 - 1) * unevenness;
    };
    int column = static_cast<int>(std::floor(across));
    if (across < joint(column)) {
        --column;
    } else if (across >= joint(column + 1)) {
        ++column;
    }
    const vec2 unit = tileMetres / vec2(columns, rows);
    const vec2 half = vec2(joint(column + 1) - joint(column), 1) * unit / 2.0F;
    const vec2 local = vec2(across - joint(column), glm::fract(down)) * unit - half;
    const vec2 inside = half - glm::abs(local);
    return {wrap(column, columns) + 97 * row, std::min(inside.x, inside.y), local};
}

Piece stones(vec2 point, glm::ivec2 count, float scatter, int seed) {
    const vec2 scaled = point * vec2(count);
    std::array<Piece, 25> nearby{};
    for (int index = 0; index < 25; ++index) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(scaled)) + glm::ivec2(index % 5 - 2, index / 5 - 2);
        const int id = wrap(cell.x, count.x) + 997 * wrap(cell.y, count.y);
        const vec2 shift((cell.y & 1) != 0 ? 0.25F : -0.25F, 0);
        const vec2 offset =
            scaled - vec2(cell) - 0.5F - shift - (vec2(chance(id, seed), chance(id, seed + 1)) - 0.5F) * scatter;
        nearby[index] = {id, glm::length(offset), offset};
    }
    const Piece own = *std::ranges::min_element(nearby, {}, &Piece::edge);
    // A soft minimum of the distances to the borders rounds the corners off.
    float closeness = 0;
    for (const Piece& other : nearby) {
        if (other.id != own.id && other.edge < own.edge + 1.1F) {
            closeness +=
                std::exp(-16 * glm::dot((other.local + own.local) / 2.0F, glm::normalize(other.local - own.local)));
        }
    }
    const float unit = tileMetres / static_cast<float>(std::max(count.x, count.y));
    return {own.id, -std::log(closeness + 1e-4F) / 16 * unit, own.local * tileMetres / vec2(count)};
}

} // namespace corbel::materials
