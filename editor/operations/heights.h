// Moving floors, ceilings and the faces of slabs, whole or by their corners.
#pragma once

#include "commands/command.h"
#include "world/faces.h"

namespace corbel {

/// Picks a floor-like or ceiling-like surface out of any cell.
struct Level {
    bool ceiling = false;
    int slab = -1; ///< That slab's top or underside, instead of the cell's own floor or ceiling.
    int half = -1; ///< Only that half of a split cell.

    static Level from(const Arguments& arguments);
    /// `arguments`, and those that name this level.
    Arguments with(Arguments arguments) const;
    /// Null if the cell has none. For both halves, the first.
    const Surface* in(const Cell& cell) const;
    bool operator==(const Level&) const = default;
};

/// Sets corners to the height that `heightAt(gridPoint, present)` gives, stopping at the facing surface.
void reshape(World& world, const Region& area, const Level& level, const std::function<Mm(CellPos, Mm)>& heightAt);

QString metresText(double metres);

} // namespace corbel
