// The cells of one cluster. Most are alike, so each distinct cell is stored once and the rest point at it.
#pragma once

#include "world/cell.h"

namespace corbel {

inline constexpr int clusterShift = 4;
inline constexpr int clusterSize = 1 << clusterShift;
inline constexpr int clusterCells = clusterSize * clusterSize;

inline CellPos clusterOf(CellPos cell) {
    return {cell.x >> clusterShift, cell.z >> clusterShift};
}

/// The clusters that a rectangle of cells touches.
inline CellRect clustersOf(const CellRect& cells) {
    if (cells.empty()) {
        return CellRect{};
    }
    return CellRect::spanning(clusterOf(cells.origin()), clusterOf({cells.endX() - 1, cells.endZ() - 1}));
}

inline CellRect cellsOf(CellPos cluster) {
    return {cluster.x * clusterSize, cluster.z * clusterSize, clusterSize, clusterSize};
}

/// A cell's place within its cluster, row by row.
inline int slotOf(CellPos cell) {
    return (cell.z & (clusterSize - 1)) * clusterSize + (cell.x & (clusterSize - 1));
}

class Chunk {
public:
    /// Equal cells of one chunk have one address. A write may move them.
    const Cell& at(int slot) const { return kinds_[kindAt_[slot]].cell; }
    /// Equal for equal cells, and below clusterCells.
    int kindAt(int slot) const { return kindAt_[slot]; }

    /// Puts a normalised cell in `count` slots in a row.
    void set(int slot, int count, const Cell& cell);
    /// `newIds` has another id for each, and no two alike.
    void renumberMaterials(const std::vector<MaterialId>& newIds);

    /// Calls `visit(cell, count)` for each distinct cell.
    template <typename Visit>
    void forEachKind(Visit visit) const {
        for (const Kind& kind : kinds_) {
            if (kind.uses > 0) {
                visit(kind.cell, kind.uses);
            }
        }
    }

    int openCells() const;
    std::size_t bytes() const;
    bool operator==(const Chunk& other) const;

private:
    struct Kind {
        Cell cell;
        int uses = clusterCells;
    };

    std::array<std::uint8_t, clusterCells> kindAt_{};
    std::vector<Kind> kinds_{1};
};

} // namespace corbel
