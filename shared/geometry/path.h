#pragma once
// A curve measured in metres, to be followed at even speed.

#include "geometry/spline_math.h"
#include "world/world.h"

namespace corbel {

/// Null unless the id is a curve's.
const Net* findCurve(const World& world, ObjectId id);

class Path {
public:
    explicit Path(const Net& curve) : curve_(curve), ruler_(curve, 0, 64) {}
    /// Nothing unless the id is a curve's.
    static std::optional<Path> find(const World& world, ObjectId id);

    double length() const { return ruler_.length(); }
    bool closed() const { return curve_.closed; }
    /// Past its ends, a closed one goes round again and an open one stays there.
    Vec3 at(double distance) const;
    Vec3 directionAt(double distance) const;
    /// The distance along it at which it comes nearest to a point.
    double nearestTo(const Vec3& point) const;

private:
    Net curve_;
    Ruler ruler_;
};

} // namespace corbel
