#pragma once
// Makes and changes the blocks of solids.

#include "geometry/masonry/masonry.h"

namespace corbel {

inline constexpr int hullPointLimit = 256;

Result<Block> hullBlock(const std::vector<Vec3>& points, const QString& material);
/// The hull after some of its corners() have moved. Each face keeps the look of the one that it was most like.
Result<Block> withCornersMoved(const Block& block, const std::vector<int>& corners, const Vec3& by);
/// A new block on one face, that far out from it.
std::optional<Block> extrudedFrom(const Block& block, const Facet& face, double distance);
/// Walls of that thickness. None if there is no room inside.
std::vector<Block> hollowed(const Block& block, double thickness);

/// Null if it has no face in that slot.
const Facet* faceInSlot(const Block& block, int slot);

/// Adds a solid for each block, with the name, the parent and the settings of `model`. The first takes its id, if it
/// has one. A block that rounding flattens is left out.
Result<std::vector<ObjectId>> putSolids(World& world, const Solid& model, const std::vector<Block>& blocks);

/// Puts solids in the place of walls, roofs, shapes and the like, and gives their ids. Those of one object are grouped.
Result<std::vector<ObjectId>> convertToSolids(World& world, const Masonry& masonry, const std::vector<ObjectId>& ids);

} // namespace corbel
