#pragma once
// A chart, made a little smaller on every side. Light is worked out within that, since a wall may stand on its edge.

#include "geometry/atlas.h"

namespace corbel {

/// Metres.
inline constexpr double siteInset = 0.004;

class InnerPolygon {
public:
    explicit InnerPolygon(const Chart& chart);

    /// To a point of the chart's plane.
    Vec3 nearest(const Vec3& point) const;

private:
    GridPolygon corners_;
    GridPolygon inward_;
};

} // namespace corbel
