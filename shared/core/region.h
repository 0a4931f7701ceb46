// A set of cells of any shape.
#pragma once

#include "core/grid.h"

#include <vector>

namespace corbel {

class Region {
public:
    /// The cells of row `z` from `x` up to, but not including, `endX`.
    struct Run {
        int z = 0;
        int x = 0;
        int endX = 0;
        auto operator<=>(const Run&) const = default;
    };

    Region() = default;
    Region(const CellRect& rect); // A rectangle is a region.
    explicit Region(const std::vector<CellRect>& rects);
    explicit Region(const std::vector<CellPos>& cells);
    explicit Region(std::vector<Run> runs) : runs_(std::move(runs)) { tidy(); }

    bool empty() const { return runs_.empty(); }
    int count() const;
    bool contains(CellPos cell) const;
    CellRect bounds() const;
    /// Sorted, and no two touch: equal regions have equal runs.
    const std::vector<Run>& runs() const { return runs_; }
    /// Rectangles that cover each cell once.
    std::vector<CellRect> rects() const;
    std::vector<CellPos> cells() const;

    Region united(const Region& other) const;
    Region without(const Region& other) const;
    Region intersected(const Region& other) const { return without(without(other)); }
    Region moved(CellPos by) const;

    bool operator==(const Region&) const = default;

private:
    void tidy();

    std::vector<Run> runs_;
};

} // namespace corbel
