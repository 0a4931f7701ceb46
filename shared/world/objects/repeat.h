// A repeat: some objects, and copies of them in a row, in a ring or along a curve.
#pragma once

#include "world/objects/object.h"

namespace corbel {

enum class Pattern { Row, Ring, Curve };

inline constexpr int repeatLimit = 1000;

/// The originals and the copies are all its children. The copies are ordinary objects, which the editor makes again
/// whenever the repeat, its originals or its curve change.
struct Repeat : Object {
    static constexpr const char* word = "repeat";
    static constexpr Anchor anchor = Anchor::Members;

    Pattern pattern = Pattern::Row;
    /// The originals count as one.
    int count = 4;
    /// From each copy in a row to the next. In a ring, they rise by the part of it that runs along the axis.
    Vec3 step{2, 0, 0};
    Vec3 centre;
    Vec3 axis{0, 1, 0};
    /// From the originals to the last copy. A whole circle is shared out evenly.
    double degrees = 360;
    ObjectId curve = 0;
    /// Whether the copies turn with the ring or the curve.
    bool turns = true;
    std::vector<ObjectId> copies;

    static const Properties<Repeat>& properties();

    static Vec3 pivot(const WorldSettings& /*settings*/) { return {}; }
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Repeat&) const = default;
};

} // namespace corbel
