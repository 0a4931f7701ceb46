#pragma once
// Masonry can only add to the grid's rock. So where a true curve or an opening needs less rock than the cells have,
// those cells are first opened wider than is needed, and blocks then fill what is too much.
//
// That is done to a copy of the level, which is drawn, lit and played. The mapper's own cells stay as they are.

#include "world/masonry/fabric.h"
#include "world/world.h"

namespace corbel {

/// Whether a hole may reach into rock. It is quick, and may say yes where it does not.
bool mayMeetRock(const World& world, const Block& hole);
/// Opens the cells whose rock these holes run into. The fabric gets that rock as blocks, and the faces that showed on
/// it. The holes are not taken out of it yet.
void carveForHoles(World& world, const std::vector<Block>& holes, Fabric& fabric);

/// Opens the cells of the shape with this id, and gives its true form. The paint comes from `source`.
Fabric carveForShape(World& world, const World& source, ObjectId id);

} // namespace corbel
