// Cells, their corners and sides, and rectangles of them.
#pragma once

#include "core/geometry.h"

#include <algorithm>
#include <array>
#include <compare>

namespace corbel {

/// A cell, or the grid point at its corner 0.
struct CellPos {
    int x = 0;
    int z = 0;

    CellPos operator+(CellPos other) const { return {x + other.x, z + other.z}; }
    CellPos operator-(CellPos other) const { return {x - other.x, z - other.z}; }
    Vec2 point() const { return {x, z}; }
    auto operator<=>(const CellPos&) const = default;
};

/// Corner 0 is the north-west one (north is -Z), and they go on clockwise as seen from above.
inline constexpr std::array<CellPos, 4> cornerSteps{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
/// Side N runs from corner N to the next: north, east, south, west.
inline constexpr std::array<CellPos, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr int nextCorner(int corner) {
    return (corner + 1) & 3;
}

/// Of a side or a corner.
constexpr int opposite(int index) {
    return (index + 2) & 3;
}

struct CellRect {
    int x = 0;
    int z = 0;
    int width = 0;
    int depth = 0;

    static CellRect of(CellPos cell) { return {cell.x, cell.z, 1, 1}; }
    /// The smallest rectangle that holds both cells.
    static CellRect spanning(CellPos a, CellPos b) { return of(a).united(of(b)); }

    CellPos origin() const { return {x, z}; }
    int endX() const { return x + width; }
    int endZ() const { return z + depth; }
    bool empty() const { return width <= 0 || depth <= 0; }
    Vec2 centre() const { return {x + width / 2.0, z + depth / 2.0}; }
    bool contains(CellPos cell) const { return cell.x >= x && cell.x < endX() && cell.z >= z && cell.z < endZ(); }
    bool contains(const CellRect& other) const { return intersected(other) == other; }
    bool overlaps(const CellRect& other) const { return !intersected(other).empty(); }
    CellRect grown(int by) const { return {x - by, z - by, width + 2 * by, depth + 2 * by}; }
    CellRect moved(CellPos by) const { return {x + by.x, z + by.z, width, depth}; }

    CellRect intersected(const CellRect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(z, other.z);
        return {left, top, std::max(0, std::min(endX(), other.endX()) - left),
                std::max(0, std::min(endZ(), other.endZ()) - top)};
    }

    CellRect united(const CellRect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const int left = std::min(x, other.x);
        const int top = std::min(z, other.z);
        return {left, top, std::max(endX(), other.endX()) - left, std::max(endZ(), other.endZ()) - top};
    }

    /// Walks the cells row by row.
    struct Iterator {
        CellPos cell;
        int firstX = 0;
        int endX = 0;

        CellPos operator*() const { return cell; }
        bool operator!=(const Iterator& other) const { return cell.z != other.cell.z; }
        void operator++() {
            if (++cell.x == endX) {
                cell = {firstX, cell.z + 1};
            }
        }
    };
    Iterator begin() const { return {origin(), x, endX()}; }
    Iterator end() const { return {{x, empty() ? z : endZ()}}; }

    bool operator==(const CellRect&) const = default;
};

/// The cell that holds a point given in cell units. Far-off points are pulled in, so that the result fits an int.
inline CellPos cellHolding(const Vec2& point) {
    const auto floor = [](double value) { // Without SSE 4, std::floor is many times slower.
        const int whole = static_cast<int>(std::clamp(value, -1e6, 1e6));
        return whole - (value < whole ? 1 : 0);
    };
    return {floor(point.x), floor(point.y)};
}

/// Calls `visit(cell, enter, leave)` for each cell under the line `from + t * step`, in cell units, for t from 0 to
/// `last`, until it returns false. It moves along one axis at a time, so it never slips between touching corners.
template <typename Visit>
void walkCells(const Vec2& from, const Vec2& step, double last, Visit visit) {
    CellPos cell = cellHolding(from);
    const CellPos sign{step.x < 0 ? -1 : 1, step.y < 0 ? -1 : 1};
    const Vec2 stride = 1.0 / glm::abs(step);
    // The t at which the line leaves its first cell along one axis. The cell starts at `first`.
    const auto firstCrossing = [&](int axis, int first) {
        if (step[axis] == 0) {
            return infinity;
        }
        return (step[axis] < 0 ? from[axis] - first : first + 1 - from[axis]) * stride[axis];
    };
    double nextX = firstCrossing(0, cell.x);
    double nextZ = firstCrossing(1, cell.z);
    for (double enter = 0;;) {
        const double leave = std::min({nextX, nextZ, last});
        if (!visit(cell, enter, leave) || leave >= last) {
            return;
        }
        if (nextX < nextZ) {
            cell.x += sign.x;
            nextX += stride.x;
        } else {
            cell.z += sign.z;
            nextZ += stride.y;
        }
        enter = leave;
    }
}

} // namespace corbel
