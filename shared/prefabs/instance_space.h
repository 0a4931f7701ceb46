// From a prefab's own space into the level, for one copy of it.
#pragma once

#include "formats/prefab_file.h"
#include "world/turn.h"

#include <QHash>

namespace corbel {

/// Reads each text once.
class Pieces {
public:
    /// Null for an empty or a damaged text. It lasts as long as this does.
    const Piece* of(const QString& text);

private:
    QHash<QString, std::shared_ptr<const Piece>> read_;
};

/// Where the cells of a copy lie.
struct CellFrame {
    CellFrame(const Instance& instance, double cellSize);

    CellPos toLevel(CellPos own) const { return turned(own, turn) + origin; }
    Region toLevel(const Region& own) const { return turned(own, turn).moved(origin); }
    CellPos toOwn(CellPos pos) const { return turned(pos - origin, turn.inverse()); }
    Region toOwn(const Region& cells) const { return turned(cells.moved(CellPos{} - origin), turn.inverse()); }

    CellPos origin;
    Turn turn;
    Mm rise = 0;
};

/// A piece's cells, in the prefab's own space.
inline Region ownCellsOf(const Piece& piece) {
    return piece.mask.moved(piece.corner);
}

/// What takes the objects of a piece into the level, one after the other.
std::vector<Motion> motionsOf(const Instance& instance, const Piece& piece, double cellSize);

} // namespace corbel
