// The links that cross the edge of a piece. A piece that was cut and is pasted into the same level has only moved, so
// it gets its ids and those links back. Any other paste makes a copy, which has new ids and only its inner links.
#pragma once

#include "formats/prefab_file.h"

namespace corbel {

/// `lifted` holds the objects of a piece, under the ids that they have in `world`.
PieceOrigin originOf(const World& lifted, const World& world);

/// Whether all of the piece's objects are gone from `world`, and either it was cut or something that it was linked with
/// is there.
bool wasCutFrom(const Piece& piece, const World& world);

/// Call once such a piece is placed with its own ids. Links whose other end has gone meanwhile are dropped.
void restoreLinks(World& world, const Piece& piece);

} // namespace corbel
