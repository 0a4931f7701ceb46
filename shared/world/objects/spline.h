#pragma once
// A spline: a curve or a patch that stands in a level.

#include "world/objects/object.h"

namespace corbel {

/// Its points are in the level.
struct Spline : Object, Net {
    static constexpr const char* word = "spline";
    static constexpr Anchor anchor = Anchor::Point;

    Spline() = default;
    explicit Spline(Net net) : Net(std::move(net)) {}

    QString material = "plain/grid";
    bool solid = true;

    static const Properties<Spline>& properties();
    /// Under the middle of its points.
    Vec3 pivot(const WorldSettings& settings) const;
    void transform(const Motion& motion);
    void addSurfaces(const WorldSettings& settings, SurfaceRecipes& recipes) const;
    Result<> checkForm(const CellRect& /*grid*/) const { return checkNet(*this); }

    bool operator==(const Spline&) const = default;
};

} // namespace corbel
