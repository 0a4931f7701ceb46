// Water: a level rectangle, and all the air that lies under it.
#pragma once

#include "world/objects/object.h"

namespace corbel {

/// Its position is the middle of its surface. It has no solid surface, so bodies, rays and baked light pass it.
struct Water : Object {
    static constexpr const char* word = "water";
    static constexpr Anchor anchor = Anchor::Point;

    double width = 4;
    double depth = 4;              ///< Along its own Z.
    Vec3 colour{0.22, 0.56, 0.58}; ///< What white looks like through `clarity` metres of it.
    double clarity = 2;
    double murk = 0.15; ///< The share of the light on it that deep water sends back, in its colour.
    double ripples = 0.3;

    static const Properties<Water>& properties();
    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    /// It stays level.
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}

    /// Anticlockwise from above.
    std::array<Vec3, 4> corners() const;
    Box bounds() const;
    /// Whether a point is straight above or below its surface.
    bool covers(const Vec3& point) const;
    /// The share of each colour that is lost in a metre.
    Vec3 density() const;

    bool operator==(const Water&) const = default;
};

} // namespace corbel
