#pragma once
// The simple meshes that stand for things with no model of their own.

#include "core/placement.h"

namespace corbel {

enum class FigureKind {
    Sphere, ///< Of diameter 1, around the origin.
    Person, ///< 1 tall and 1 wide, standing on the origin and looking along -Z.
    Marker, ///< Likewise.
};
inline constexpr int figureKinds = 3;

struct Figure {
    FigureKind kind = FigureKind::Marker;
    Placement placement;
    Vec3 colour{1};
    bool glows = false; ///< Ignores the light around it.

    static Figure marker(Placement placement, const Vec3& colour) {
        placement.stretch *= Vec3(0.45, 0.7, 0.45);
        return {.kind = FigureKind::Marker, .placement = placement, .colour = colour};
    }

    /// The player's size.
    static Figure person(const Vec3& feet, double yaw, double width, double height) {
        return {.kind = FigureKind::Person,
                .placement = {.position = feet, .yaw = yaw, .stretch = {width, height, width}},
                .colour = {0.2, 0.75, 0.35}};
    }

    Box bounds() const {
        const Vec3 low(-0.5, kind == FigureKind::Sphere ? -0.5 : 0, -0.5);
        Placement seen = placement;
        if (seen.pitch == 0 && seen.roll == 0 && seen.stretch.x == seen.stretch.z) {
            seen.yaw = 0; // Each is round, so turning it changes nothing.
        }
        return transformed({low, low + 1.0}, seen.matrix());
    }

    bool operator==(const Figure&) const = default;
};

} // namespace corbel
