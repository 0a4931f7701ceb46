// Lifting a piece out of a world, turning and mirroring it, and putting it down.
#pragma once

#include "commands/command.h"
#include "formats/prefab_file.h"
#include "world/turn.h"

namespace corbel {

/// The cells of the level that the grid of such a piece covers.
CellRect boundsOfPiece(const World& world, const Region& area, const std::vector<ObjectId>& objects);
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

/// The options -quarters and -mirror, and what they say.
std::vector<Field> turnOptions();
Turn turnFrom(const Arguments& arguments);

/// The lowest floor in a piece, or 0 if it has none.
Mm baseOf(const Piece& piece);

} // namespace corbel
