#include "world/turn.h"

namespace corbel {

namespace {

/// A quarter turn or a mirror, as what it does to the parts of a cell.
struct CellMove {
    bool mirror;

    int corner(int index) const { return mirror ? index ^ 1 : nextCorner(index); }
    int side(int index) const { return mirror ? (4 - index) & 3 : nextCorner(index); }

    /// Both kinds of move swap the two diagonals.
    static Diagonal diagonal(Diagonal from) {
        if (from == Diagonal::None) {
            return from;
        }
        return from == Diagonal::Main ? Diagonal::Cross : Diagonal::Main;
    }

    /// A half follows its tip.
    int half(Diagonal from, int index) const {
        if (from == Diagonal::None) {
            return index;
        }
        const int tip = corner(halfCorners(from, index)[1]);
        return tip == halfCorners(diagonal(from), 0)[1] ? 0 : 1;
    }

    Surface surface(const Surface& from) const {
        Surface to = from;
        for (int index = 0; index < 4; ++index) {
            to.offsets[corner(index)] = from.offsets[index];
        }
        return to;
    }
};

Cell movedCell(const Cell& cell, const CellMove& move) {
    Cell result = cell;
    result.diagonal = CellMove::diagonal(cell.diagonal);
    const auto halfOf = [&](int half) { return move.half(cell.diagonal, half); };
    for (int half = 0; half < 2; ++half) {
        const Half& from = cell.halves[half];
        result.halves[halfOf(half)] = {from.solid, move.surface(from.floor), move.surface(from.ceiling)};
    }
    for (std::size_t coat = 0; coat < cell.coats.size(); ++coat) {
        for (int corner = 0; corner < 4; ++corner) {
            result.coats[coat].cover[move.corner(corner)] = cell.coats[coat].cover[corner];
        }
    }
    for (int slab = -1; slab < std::ssize(cell.slabs); ++slab) {
        const Paint& from = cell.paintAbove(slab);
        Paint& to = result.paintAbove(slab);
        for (int half = 0; half < 2; ++half) {
            to.floor[halfOf(half)] = from.floor[half];
            to.ceiling[halfOf(half)] = from.ceiling[half];
            to.walls[diagonalWall + halfOf(half)] = from.walls[diagonalWall + half];
        }
        for (int side = 0; side < 4; ++side) {
            to.walls[move.side(side)] = from.walls[side];
            if (slab >= 0) {
                result.slabs[slab].edges[move.side(side)] = cell.slabs[slab].edges[side];
            }
        }
        if (slab >= 0) {
            result.slabs[slab].bottom = move.surface(cell.slabs[slab].bottom);
            result.slabs[slab].top = move.surface(cell.slabs[slab].top);
        }
    }
    return result;
}

} // namespace

glm::dmat3 Turn::matrix() const {
    const glm::dmat3 quarterTurn{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}};
    glm::dmat3 result(1);
    result[0].x = mirrored ? -1 : 1;
    for (int quarter = 0; quarter < quarters; ++quarter) {
        result = quarterTurn * result;
    }
    return result;
}

CellPos turned(CellPos pos, const Turn& turn) {
    if (turn.mirrored) {
        pos.x = -1 - pos.x;
    }
    for (int quarter = 0; quarter < turn.quarters; ++quarter) {
        pos = {-1 - pos.z, pos.x};
    }
    return pos;
}

CellRect turned(const CellRect& cells, const Turn& turn) {
    return CellRect::spanning(turned(cells.origin(), turn), turned(CellPos{cells.endX() - 1, cells.endZ() - 1}, turn));
}

Region turned(const Region& cells, const Turn& turn) {
    std::vector<CellRect> rects = cells.rects();
    for (CellRect& rect : rects) {
        rect = turned(rect, turn);
    }
    return Region(rects);
}

Cell turned(Cell cell, const Turn& turn) {
    if (turn.mirrored) {
        cell = movedCell(cell, {.mirror = true});
    }
    for (int quarter = 0; quarter < turn.quarters; ++quarter) {
        cell = movedCell(cell, {.mirror = false});
    }
    return cell;
}

Cell raised(Cell cell, Mm rise) {
    for (Half& half : cell.halves) {
        half.floor.base += rise;
        half.ceiling.base += rise;
    }
    for (Slab& slab : cell.slabs) {
        slab.bottom.base += rise;
        slab.top.base += rise;
    }
    return cell;
}

} // namespace corbel
