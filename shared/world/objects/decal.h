// A decal: a material that lies on the cells and the masonry within a box, such as a stain or a sign.
#pragma once

#include "world/objects/object.h"

namespace corbel {

/// Its position is the middle of its box. It is cast along its own -Z, as a spot light shines.
struct Decal : Object {
    static constexpr const char* word = "decal";
    static constexpr Anchor anchor = Anchor::Point;

    QString material = "decal/stain";
    double width = 1;
    double height = 1;
    double depth = 0.4;
    double opacity = 1;

    static const Properties<Decal>& properties();
    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    /// It changes its size and not its scale, and is never mirrored, so that a sign can still be read.
    void transform(const Motion& motion);
    /// It has none of its own: it is drawn on the faces under it, in their light.
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}

    /// In its own space.
    Box box() const { return {Vec3(width, height, depth) / -2.0, Vec3(width, height, depth) / 2.0}; }
    Box bounds() const { return transformed(box(), matrix()); }

    bool operator==(const Decal&) const = default;
};

} // namespace corbel
