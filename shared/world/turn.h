// Quarter turns and mirrors of the grid, and what they do to a cell.
#pragma once

#include "world/cell.h"

namespace corbel {

/// Mirrored east to west first, if at all, and then turned clockwise as seen from above.
struct Turn {
    int quarters = 0;
    bool mirrored = false;

    Turn thenQuarter() const { return {(quarters + 1) & 3, mirrored}; }
    Turn thenMirror() const { return {(4 - quarters) & 3, !mirrored}; }
    /// Any turn with a mirror in it is a mirror, and so undoes itself.
    Turn inverse() const { return mirrored ? *this : Turn{(4 - quarters) & 3}; }
    /// Of points, about the origin.
    glm::dmat3 matrix() const;
    bool operator==(const Turn&) const = default;
};

/// About the grid point 0, 0.
CellPos turned(CellPos pos, const Turn& turn);
CellRect turned(const CellRect& cells, const Turn& turn);
Region turned(const Region& cells, const Turn& turn);

Cell turned(Cell cell, const Turn& turn);
Cell raised(Cell cell, Mm rise);

} // namespace corbel
