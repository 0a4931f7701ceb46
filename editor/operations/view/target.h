// What a key or the wheel acts on: the selection if the pointer is inside it or over nothing, else what it is over.
#pragma once

#include "document/editor.h"
#include "operations/heights.h"

namespace corbel {

inline constexpr double coarseStep = 0.25; ///< Metres.
inline constexpr double fineStep = 0.05;

/// Empty if nothing is selected or aimed at.
Region targetCells(const Editor& editor);

struct SurfaceTarget {
    Region area;
    Level level;
    CellPos aimed; ///< The cell of `area` that the pointer names.
};

/// The floor or ceiling under the pointer. For a step it is the one that makes the step, and for a wall of rock the
/// nearer of the two in front of it.
std::optional<SurfaceTarget> surfaceAt(const World& world, const Aim& aim);
/// The same, widened to the selection if it lies inside that.
std::optional<SurfaceTarget> wheelTarget(const Editor& editor);
/// The corner of the aimed cell that is nearest to the pointer.
int nearestCorner(const World& world, const SurfaceTarget& target, const Vec3& point);

/// The selected objects, or the one under the pointer.
std::vector<ObjectId> targetObjects(const Editor& editor);

/// What a click on an object takes: the outermost group around it that the selection is not inside of, or else itself.
/// On a copy that a repeat has made, it takes the original.
ObjectId clickedObject(const Editor& editor, ObjectId id);
/// The same for each of many.
std::vector<ObjectId> clickedObjects(const Editor& editor, std::vector<ObjectId> ids);

} // namespace corbel
