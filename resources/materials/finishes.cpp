// Plaster, tile, wood and metal, and the grid that an unpainted face shows.
#include "patterns.h"

namespace corbel::materials {

namespace {

Texel grid(vec2 point) {
    const Piece cell = courses(point, 4, 4, 0);
    const float line =
        std::min(ramp(0.002F, 0.007F, cell.edge), 0.7F + 0.3F * ramp(0, 0.004F, courses(point, 8, 8, 0).edge));
    const float shade = (cell.id % 97 + cell.id / 97) % 2 == 0 ? 1 : 0.95F;
    return mix({rgb(0x85888C), 0.4F}, {rgb(0xB4B6B8) * shade, 0.6F}, line);
}

Texel plaster(vec2 point, unsigned colour) {
    const float strokes = noise(wobble(point, 4, 0.12F, 30), {7, 14}, 4, 32);
    const float grain = noise(point, 128, 2, 33);
    return {rgb(colour) * (1 + 0.04F * noise(point, 3, 6, 34) + 0.015F * strokes + 0.02F * grain),
            0.5F + 0.3F * std::abs(strokes) + 0.05F * grain};
}

Texel concrete(vec2 point) {
    const Piece panel = courses(point, 1, 2, 0);
    const float tie = glm::length(glm::abs(panel.local) - vec2(0.5F, 0.25F));
    const float pits = ramp(0.55F, 0.75F, noise(point, 90, 2, 36));
    const float shade =
        1 + 0.07F * noise(point + chance(panel.id, 1), 3, 7, 37) + 0.03F * noise(point, {30, 2}, 3, 38) - 0.15F * pits;
    return mix({rgb(0x6C6B68), 0.1F}, {rgb(0xA3A29D) * shade, 0.7F - 0.2F * pits},
               ramp(0, 0.007F, std::min(panel.edge, tie - 0.014F)));
}

Texel tile(vec2 point, const Piece& piece, vec3 colour, unsigned grout, float variety) {
    const float cloud = noise(point + chance(piece.id, 1), 8, 4, 40);
    const float shade = 1 + variety * (chance(piece.id, 2) - 0.5F + 0.5F * cloud) + 0.015F * noise(point, 128, 1, 41);
    return mix({rgb(grout), 0.2F}, {colour * shade, 0.3F + 0.5F * ramp(0.002F, 0.016F, piece.edge) + 0.04F * cloud},
               ramp(0.002F, 0.006F, piece.edge));
}

/// The grain runs along x.
Texel board(vec2 point, const Piece& piece, unsigned light, unsigned dark) {
    const vec2 own = point + vec2(chance(piece.id, 1), chance(piece.id, 2));
    const float rings = std::abs(glm::fract(noise(own, {2, 12}, 2, 50) * 5) * 2 - 1);
    const float fibres = noise(own, {8, 128}, 2, 51);
    const float darkness =
        0.3F * rings * rings + 0.22F * fibres + 0.5F * chance(piece.id, 3) + 0.12F * noise(point, 3, 4, 52);
    return mix({rgb(dark) * 0.45F, 0.1F},
               {glm::mix(rgb(light), rgb(dark), darkness), 0.75F - 0.06F * rings - 0.05F * fibres},
               ramp(0, 0.006F, piece.edge));
}

Texel parquet(vec2 point) {
    const Piece square = courses(point, 4, 4, 0);
    const vec2 turned = (square.id % 97 + square.id / 97) % 2 == 0 ? point : vec2(point.y, point.x);
    Piece strip = courses(turned, 4, 20, 0);
    strip.id += 1000 * square.id;
    strip.edge += 0.002F;
    return board(turned, strip, 0xC09358, 0x85582F);
}

/// Plaster between posts a metre apart, with one rail, and a brace in every other bay.
Texel halfTimber(vec2 point) {
    const vec2 metres = wobble(point, 4, 0.012F, 55) * tileMetres;
    const auto toNearest = [](float place, float spacing) {
        return std::abs(place - spacing * std::round(place / spacing));
    };
    const float post = toNearest(metres.x, 1);
    const float rail = toNearest(metres.y, tileMetres);
    const float brace = metres.x < 1 ? toNearest(metres.y - 2 * metres.x, tileMetres) / std::sqrt(5.0F) : 1;
    const float grain = post < rail ? noise(point, {128, 8}, 2, 56) : noise(point, {8, 128}, 2, 56);
    const Texel beam{rgb(0x55392A) * (1 + 0.2F * grain + 0.1F * noise(point, 5, 3, 57)), 0.9F + 0.05F * grain};
    Texel infill = plaster(point, 0xE2D8C0);
    infill.height *= 0.4F;
    return mix(beam, infill, ramp(0.07F, 0.08F, std::min({post, rail, brace + 0.015F})));
}

Texel stripedCloth(vec2 point) {
    const float weave = 0.05F * (noise(point, {200, 20}, 1, 58) + noise(point, {20, 200}, 1, 59));
    const float stripe = ramp(-0.05F, 0.05F, std::sin(point.x * 4 * 6.2831853F));
    return {glm::mix(rgb(0xA8372F), rgb(0xE4D9BF), stripe) * (1 + weave), 0.5F + weave};
}

Texel steel(vec2 point, const Piece& plate, unsigned colour, float raised) {
    const float rust = ramp(0.3F, 0.9F, noise(point, 5, 6, 60) + 0.35F * (1 - ramp(0, 0.06F, plate.edge)));
    const float shade =
        0.95F + 0.1F * chance(plate.id, 1) + 0.04F * noise(point, {6, 128}, 2, 61) + 0.07F * noise(point, 4, 5, 62);
    return mix({rgb(0x303236), 0.05F},
               {glm::mix(rgb(colour) * (shade + 0.12F * raised), rgb(0x7A5438), rust * 0.6F), 0.5F + 0.45F * raised},
               ramp(0.001F, 0.008F, plate.edge));
}

Texel plates(vec2 point) {
    const Piece plate = courses(point, 2, 2, 0.5F);
    const vec2 spot = glm::round(plate.local / 0.15F) * 0.15F;
    const bool onRim = std::max(std::abs(spot.x), std::abs(spot.y)) > 0.4F;
    return steel(point, plate, 0x838B93, onRim ? 1 - ramp(0.006F, 0.018F, glm::distance(plate.local, spot)) : 0);
}

/// Upright boards under studded iron bands.
Texel door(vec2 point) {
    const vec2 turned(point.y, point.x);
    Piece plank = courses(turned, 1, 9, 0);
    plank.edge = tileMetres / 18 - std::abs(plank.local.y);
    const Piece band = courses(point, 9, 2, 0);
    const float stud = 1 - ramp(0.01F, 0.028F, glm::length(band.local));
    const Texel iron{rgb(0x3C3E43) * (1 + 0.25F * noise(point, 24, 4, 64) + 0.5F * stud), 0.85F + 0.15F * stud};
    return mix(iron, board(turned, plank, 0x9A6C40, 0x5C3C22), ramp(0.06F, 0.07F, std::abs(band.local.y)));
}

Texel tread(vec2 point) {
    const Piece stud = courses(point, 28, 28, 0);
    const vec2 local(stud.local.x * ((stud.id % 97 + stud.id / 97) % 2 == 0 ? 1.0F : -1.0F), stud.local.y);
    const float reach = glm::length(vec2((local.x + local.y) / 0.06F, (local.x - local.y) / 0.016F));
    return steel(point, courses(point, 2, 2, 0), 0x8C9094, 1 - ramp(0.5F, 1, reach));
}

} // namespace

std::vector<Recipe> finishes() {
    const auto checker = [](vec2 point) {
        const Piece piece = courses(point, 4, 4, 0);
        return tile(point, piece, rgb((piece.id % 97 + piece.id / 97) % 2 == 0 ? 0xD8D2C2 : 0x4C5054), 0x77736A, 0.1F);
    };
    return {
        {"plain/grid", 0.004F, grid},
        {"plain/sky", 0.002F, [](vec2 point) { return plaster(point, 0x7FA9E0); }},
        {"plaster/white", 0.006F, [](vec2 point) { return plaster(point, 0xDAD4C6); }},
        {"plaster/ochre", 0.006F, [](vec2 point) { return plaster(point, 0xCFA565); }},
        {"plaster/rose", 0.006F, [](vec2 point) { return plaster(point, 0xCB9580); }},
        {"plaster/timbered", 0.02F, halfTimber},
        {"cloth/stripes", 0.002F, stripedCloth},
        {"plaster/concrete", 0.01F, concrete},
        {"tile/checker", 0.005F, checker, 0.8F},
        {"tile/terracotta", 0.008F,
         [](vec2 point) { return tile(point, courses(point, 8, 8, 0), rgb(0xB0694A), 0x998B78, 0.22F); }},
        {"tile/blue", 0.006F,
         [](vec2 point) { return tile(point, courses(point, 16, 16, 0), rgb(0x4386A0), 0xC4C6BE, 0.34F); }, 0.9F},
        {"wood/planks", 0.01F,
         [](vec2 point) { return board(point, courses(point, 1, 12, 0.42F), 0xB78E5C, 0x7A5433); }},
        {"wood/dark", 0.012F, [](vec2 point) { return board(point, courses(point, 1, 8, 0.38F), 0x7D5A3C, 0x4A3220); }},
        {"wood/door", 0.03F, door},
        {"wood/parquet", 0.004F, parquet, 0.45F},
        {"metal/plates", 0.014F, plates, 0.8F},
        {"metal/tread", 0.008F, tread, 0.8F},
    };
}

} // namespace corbel::materials
