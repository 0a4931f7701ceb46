// One cell of the grid: its floor and ceiling, its diagonal, its slabs, and the paint on each face.
#pragma once

#include "core/field.h"
#include "core/grid.h"

#include <cmath>
#include <cstdint>
#include <vector>

namespace corbel {

/// A height in whole millimetres.
using Mm = std::int32_t;
/// One height for each corner of a cell.
using Corners = std::array<Mm, 4>;
/// An index into the world's material names.
using MaterialId = std::uint16_t;

inline constexpr Mm heightLimitMm = static_cast<Mm>(heightLimit * 1000);
inline constexpr int slabLimit = 7;

inline Mm toMm(double metres) {
    return static_cast<Mm>(std::lround(metres * 1000));
}

constexpr double toMetres(double millimetres) {
    return millimetres / 1000;
}

/// A floor, a ceiling, or the top or bottom of a slab.
struct Surface {
    Mm base = 0;
    Corners offsets{};

    /// Takes the lowest corner as the base.
    static Surface through(const Corners& heights);

    Mm at(int corner) const { return base + offsets[corner]; }
    Corners corners() const { return {at(0), at(1), at(2), at(3)}; }
    void setCorner(int corner, Mm height) { offsets[corner] = height - base; }
    Mm lowest() const { return base + std::ranges::min(offsets); }
    Mm highest() const { return base + std::ranges::max(offsets); }
    bool level() const { return offsets[0] == offsets[1] && offsets[0] == offsets[2] && offsets[0] == offsets[3]; }
    bool operator==(const Surface&) const = default;
};

/// A texture covers this many metres each way at scale 1.
inline constexpr double textureSpan = 2;

/// A material and how it lies on a face.
struct Finish {
    MaterialId material = 0;
    std::int16_t shiftU = 0;    ///< Millimetres.
    std::int16_t shiftV = 0;    ///< Millimetres.
    std::uint16_t scale = 1000; ///< Thousandths.
    std::int16_t rotation = 0;  ///< Tenths of a degree.

    auto operator<=>(const Finish&) const = default;
};

/// A strip along the foot or the head of a wall. There is none while its height is 0.
struct Trim {
    Finish finish;
    std::uint16_t height = 0; ///< Millimetres.

    auto operator<=>(const Trim&) const = default;
};

/// What is seen on one side from inside a cell: `lower` on rock or a higher floor, `upper` on a lower ceiling.
struct WallPaint {
    Finish lower;
    Finish upper;
    Trim lowerTrim;
    Trim upperTrim;

    auto operator<=>(const WallPaint&) const = default;
};

/// Walls 0 to 3 are the sides. The diagonal is wall 4 as seen from half 0, and wall 5 from half 1.
inline constexpr int diagonalWall = 4;

/// The finishes of one storey. Floors and ceilings have one for each half.
struct Paint {
    std::array<Finish, 2> floor;
    std::array<Finish, 2> ceiling;
    std::array<WallPaint, 6> walls;

    static Paint of(MaterialId floor, MaterialId ceiling, MaterialId walls);
    auto operator<=>(const Paint&) const = default;
};

/// A solid piece inside an open cell.
struct Slab {
    Surface bottom;
    Surface top;
    /// Its top is the floor and its underside the ceiling; the walls are those of the storey above it.
    Paint paint;
    std::array<Finish, 4> edges;

    bool operator==(const Slab&) const = default;
};

/// A material that lies over part of a cell's floor, and fades into what is under it.
struct Coat {
    static constexpr std::uint8_t whole = 255;

    Finish finish;
    std::array<std::uint8_t, 4> cover{}; ///< At each corner, from 0 to `whole`.

    bool operator==(const Coat&) const = default;
};

inline constexpr int coatLimit = 3;

/// The main diagonal joins corners 0 and 2, the cross one 1 and 3. Half 0 is the one with the north side.
enum class Diagonal : std::uint8_t { None, Main, Cross };

struct Half {
    bool solid = true;
    Surface floor;
    Surface ceiling;

    bool operator==(const Half&) const = default;
};

/// A default cell is rock. A cell with no diagonal is all half 0.
struct Cell {
    Diagonal diagonal = Diagonal::None;
    bool sky = false;  ///< The ceiling shows the sky and lets its light in.
    bool clip = false; ///< Blocks bodies, unseen.
    std::array<Half, 2> halves;
    Paint paint;
    std::vector<Slab> slabs; ///< From the lowest up.
    std::vector<Coat> coats; ///< Likewise.

    static Cell open(Mm floor, Mm ceiling, const Paint& paint = {});

    bool solid() const { return halves[0].solid && halves[1].solid; }
    bool split() const { return diagonal != Diagonal::None; }
    int halfCount() const { return split() ? 2 : 1; }
    /// Open, whole and level, with no slabs.
    bool plain() const {
        return !split() && !halves[0].solid && slabs.empty() && halves[0].floor.level() && halves[0].ceiling.level();
    }
    /// The four sides, and in a split cell the two faces of the diagonal.
    int wallCount() const { return split() ? 6 : 4; }
    /// The first half that is open, or half 0 of rock.
    int openHalf() const { return halves[0].solid && !halves[1].solid ? 1 : 0; }
    /// The paint of the storey above slab `slab`, or above the floor for -1.
    Paint& paintAbove(int slab) { return slab < 0 ? paint : slabs[slab].paint; }
    const Paint& paintAbove(int slab) const { return slab < 0 ? paint : slabs[slab].paint; }

    bool operator==(const Cell&) const = default;
};

/// The corners of a half, clockwise. The middle one is the tip, away from the diagonal.
inline std::array<int, 3> halfCorners(Diagonal diagonal, int half) {
    const int first = ((diagonal == Diagonal::Cross ? 3 : 0) + 2 * half) & 3;
    return {first, nextCorner(first), opposite(first)};
}

inline int halfAtSide(Diagonal diagonal, int side) {
    if (diagonal == Diagonal::None) {
        return 0;
    }
    return (diagonal == Diagonal::Cross ? nextCorner(side) : side) / 2;
}

/// `local` runs from 0 to 1 across the cell.
inline int halfAtPoint(Diagonal diagonal, const Vec2& local) {
    if (diagonal == Diagonal::None) {
        return 0;
    }
    const bool inSecond = diagonal == Diagonal::Main ? local.y > local.x : local.x + local.y > 1;
    return inSecond ? 1 : 0;
}

inline bool halfHasCorner(Diagonal diagonal, int half, int corner) {
    return diagonal == Diagonal::None || corner != opposite(halfCorners(diagonal, half)[1]);
}

/// Gives a whole cell a diagonal, with both halves as the cell was.
void splitCell(Cell& cell, Diagonal diagonal);
/// Makes a split cell whole, as its half `half` is.
void joinCell(Cell& cell, int half);

/// Brings a cell to its one stored form: heights in range, no ceiling under its floor, slabs in order, and
/// everything that cannot show (rock's heights, a whole cell's second half) at its default.
void normalise(Cell& cell);

/// Calls `visit` with each finish in a Cell or const Cell.
template <typename AnyCell, typename Visit>
void forEachFinish(AnyCell& cell, Visit visit) {
    const auto visitPaint = [&](auto& paint) {
        for (int half = 0; half < cell.halfCount(); ++half) {
            visit(paint.floor[half]);
            visit(paint.ceiling[half]);
        }
        for (int side = 0; side < cell.wallCount(); ++side) {
            auto& wall = paint.walls[side];
            visit(wall.lower);
            visit(wall.upper);
            for (auto* trim : {&wall.lowerTrim, &wall.upperTrim}) {
                if (trim->height > 0) {
                    visit(trim->finish);
                }
            }
        }
    };
    if (cell.solid()) {
        return;
    }
    visitPaint(cell.paint);
    for (auto& coat : cell.coats) {
        visit(coat.finish);
    }
    for (auto& slab : cell.slabs) {
        visitPaint(slab.paint);
        std::ranges::for_each(slab.edges, visit);
    }
}

} // namespace corbel
