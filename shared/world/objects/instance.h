// An instance: a copy of a prefab that stays linked to its file.
#pragma once

#include "world/objects/object.h"

namespace corbel {

/// The prefab's cells and objects are really in the level, and those objects are its children. So nothing that draws,
/// bakes or plays a level knows of prefabs, and a level is whole without their files. shared/prefabs keeps them in
/// step.
///
/// Its placement takes the prefab's own space into the level.
struct Instance : Object {
    static constexpr const char* word = "instance";
    static constexpr Anchor anchor = Anchor::Members;

    /// The file's path, from the level's folder.
    QString prefab;
    /// East to west, before it is placed.
    bool mirrored = false;
    /// Around its cells. Empty if the prefab has only objects.
    CellRect area;
    /// The prefab as this copy last took it. Whatever differs from that is an override.
    QString definition;
    /// The open cells that its own have replaced, as a prefab in its own space. They come back when it leaves.
    QString covered;
    /// Empty unless the definition has edits that the file lacks. Then it is a digest of the file that they began from.
    QString editedFrom;

    static const Properties<Instance>& properties();

    CellRect heldCells() const { return area; }
    Vec3 pivot(const WorldSettings& settings) const { return atHeight(area.centre() * settings.cellSize, position.y); }
    /// If it has cells, the motion must take cells to cells.
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Instance&) const = default;
};

} // namespace corbel
