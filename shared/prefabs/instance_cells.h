// The cells of an instance: laying them, taking them away, and moving them with it.
#pragma once

#include "prefabs/instance_space.h"

namespace corbel {

/// In the level. Empty for any other kind of object.
Region cellsOfInstance(const World& world, ObjectId id, Pieces& pieces);
/// Those among `ids` and under them that hold cells, less those that lie under another such.
std::vector<ObjectId> cellHoldersAmong(const World& world, const std::vector<ObjectId>& ids);

/// All that those hold.
Region cellsHeldAmong(const World& world, const std::vector<ObjectId>& ids);

/// Cells of the level as a piece in a prefab's own space, on a grid that also holds `ownBounds`.
Piece liftCells(const World& world, const Region& cells, const CellFrame& frame, const CellRect& ownBounds = {});
/// Writes those cells of the level as the piece has them. Where it has none, they become rock.
Result<> layCells(World& world, const Region& cells, const Piece& piece, const CellFrame& frame);
/// What Instance::covered must be if the copy is to replace these cells.
QString coveredText(const World& world, const Region& cells, const CellFrame& frame);

/// For instances among `ids` that are new where they stand: they cover the cells that `before` has there.
void noteCoveredCells(World& world, const std::vector<ObjectId>& ids, const World& before);
/// For the outermost holders of cells among `ids`.
Result<> uncoverInstances(World& world, const std::vector<ObjectId>& ids, Pieces& pieces);
/// Puts back what the instance's cells replaced, and leaves its objects as they are.
Result<> uncoverInstance(World& world, ObjectId id, Pieces& pieces);
/// Moves an instance and all under it, to the nearest whole cell. There it gets the cells that `source` has in `from`.
/// It refuses a motion that cells cannot make, and may have changed the world by then.
Result<> carryInstance(World& world, ObjectId id, Motion motion, const World& from, ObjectId source, Pieces& pieces);

/// Moves objects with all that lies under them, and with the cells that they hold. A refusal changes nothing.
Result<> moveObjects(World& world, const std::vector<ObjectId>& ids, const Motion& motion);
/// Removes them likewise.
Result<> removeObjects(World& world, const std::vector<ObjectId>& ids);

} // namespace corbel
