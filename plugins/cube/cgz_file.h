// A Cube or AssaultCube map as its `.cgz` file has it. Its x runs east, y south and z up, in units of one cell.
#pragma once

#include "core/grid.h"
#include "core/result.h"

#include <array>
#include <cstdint>
#include <vector>

namespace corbel::cube {

enum class CellType : std::uint8_t { Solid, Corner, SlopedFloor, SlopedCeiling, Space };

/// Texture slots. A wall has that of the cell which sticks out. Slot 0 is the sky.
struct Slots {
    std::uint8_t wall = 2;
    std::uint8_t upper = 2;
    std::uint8_t floor = 3;
    std::uint8_t ceiling = 4;
};

struct MapCell {
    CellType type = CellType::Solid;
    std::int16_t floor = 0;
    std::int16_t ceiling = 16;
    Slots slots;
    std::uint8_t delta = 0; ///< Quarters of a unit by which sloped surfaces give way at its north-west corner.
    std::uint8_t tag = 0;

    bool solid() const { return type == CellType::Solid; }
};

enum class ThingKind { Unused, Light, Start, Health, Pickup, Model, Clip, Ladder, Flag, Sound, Other };

struct MapThing {
    ThingKind kind = ThingKind::Unused;
    CellPos at; ///< A grid point.
    int z = 0;
    std::array<int, 7> values{};
};

struct Map {
    int version = 0;
    int side = 0;
    QString title;
    QString licence;
    int ambient = 0; ///< 0xRRGGBB.
    double water = -infinity;
    std::array<std::uint8_t, 4> waterColour{}; ///< The game's own is meant if its alpha is 0.
    QString config;
    bool configIsWhole = false;
    std::vector<MapThing> things;
    std::vector<MapCell> cells;

    /// Solid outside the map.
    MapCell cell(CellPos pos) const {
        return CellRect{0, 0, side, side}.contains(pos) ? cells[pos.z * side + pos.x] : MapCell();
    }
    /// Version 10 stores some of a thing's values in `parts` of a unit.
    double fine(int value, int parts) const { return version == 10 ? static_cast<double>(value) / parts : value; }
};

/// No map that either game can save is larger, packed or not.
inline constexpr qsizetype mapSizeLimit = 48 << 20;

Result<QByteArray> gunzip(const QByteArray& packed);
/// Takes what gunzip() gives.
Result<Map> readMap(const QByteArray& bytes);

} // namespace corbel::cube
