#pragma once
// Parents and children, and what follows from them: where an object is, and what goes along when it moves.

#include "world/world.h"

namespace corbel {

/// An object can have this many parents and parents' parents.
inline constexpr int nestingLimit = 32;

/// There must be such an object.
Anchor anchorOf(const World& world, ObjectId id);

/// Whether it can be moved and copied by itself.
bool isMovable(const World& world, ObjectId id);
bool canHaveChildren(const World& world, ObjectId id);
/// Whether it can move in the game, and takes the solids among its children along.
bool canCarrySolids(const World& world, ObjectId id);
/// Empty for most objects, and for an unknown id.
CellRect cellsHeldBy(const World& world, ObjectId id);

/// Its parent first.
std::vector<ObjectId> ancestorsOf(const World& world, ObjectId id);
bool liesUnder(const World& world, ObjectId id, ObjectId ancestor);
/// Each of `ids` once, in their order, and then all that lie under them, in order of id.
std::vector<ObjectId> withDescendants(const World& world, const std::vector<ObjectId>& ids);
/// Each of `ids` once, less those that lie under another of them.
std::vector<ObjectId> outermostOf(const World& world, const std::vector<ObjectId>& ids);

/// Refuses an object that is its own ancestor, or is nested too deeply.
Result<> checkFamilies(const World& world);
/// Takes their parents from such objects, and from those whose parent is gone. A merge can leave both.
void mendFamilies(World& world);
/// Removes each object that is anchored to its members and has neither those nor cells.
void removeEmptyParents(World& world);

/// The point that an object stands on and turns about. There must be such an object.
Vec3 pivotOf(const World& world, ObjectId id);
/// All that belongs to an area: what stands over it, what describes its cells, and each parent of nothing but those.
std::vector<ObjectId> contentsOf(const World& world, const Region& area);
/// Only what stands over it.
std::vector<ObjectId> objectsIn(const World& world, const Region& area);

/// Moves them with all that lies under them. Those that describe cells stay with their cells. None may hold cells:
/// moveObjects() in prefabs/instance_cells.h takes those too.
void transformObjects(World& world, const std::vector<ObjectId>& ids, const Motion& motion);
/// For a motion that all cells have made.
void transformAllObjects(World& world, const Motion& motion);

} // namespace corbel
