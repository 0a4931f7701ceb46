// Lifting a piece out of a world, turning and mirroring it, and putting it down.
#pragma once

#include "formats/prefab_file.h"

namespace corbel {

/// Mirrored east to west first, if at all, and then turned clockwise as seen from above.
struct Turn {
    int quarters = 0;
    bool mirrored = false;

    Turn thenQuarter() const { return {(quarters + 1) & 3, mirrored}; }
    Turn thenMirror() const { return {(4 - quarters) & 3, !mirrored}; }
    bool operator==(const Turn&) const = default;
};

/// The cells of `area`, and `objects` with their ids.
Piece liftPiece(const World& world, const Region& area, const std::vector<ObjectId>& objects);
Piece turned(Piece piece, const Turn& turn);
/// Puts the piece's corner at `origin` and raises it by `rise`. What falls outside the grid is left out. Returns the
/// ids of its objects other than shapes, which are new ones unless `keepIds` is set or the piece was cut from this
/// world.
Result<std::vector<ObjectId>> placePiece(World& world, const Piece& piece, CellPos origin, Mm rise,
                                         bool keepIds = false);

/// The objects of a piece whose ids placePiece() returns, in that order.
std::vector<ObjectId> looseObjectsOf(const Piece& piece);

/// The lowest floor in a piece, or 0 if it has none.
Mm baseOf(const Piece& piece);

} // namespace corbel
