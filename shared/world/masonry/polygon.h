#pragma once
// Planes, and flat convex polygons in metres.

#include "core/geometry.h"
#include "core/inline_list.h"

#include <vector>

namespace corbel {

/// A point that is this near to a plane lies in it. That is ten times what a file rounds a point by, so faces that
/// were flush stay so however they are turned.
inline constexpr double planeTolerance = 1e-5;

struct Plane {
    Vec3 normal; ///< Of unit length.
    double offset = 0;

    static Plane through(const Vec3& point, const Vec3& normal) { return {normal, glm::dot(point, normal)}; }

    /// Positive in front of it, where its normal points.
    double heightOf(const Vec3& point) const { return glm::dot(point, normal) - offset; }
    Plane flipped() const { return {-normal, -offset}; }
    /// Its point over a spot on the ground. It must not be upright.
    Vec3 over(const Vec2& spot) const { return atHeight(spot, (offset - glm::dot(spot, ground(normal))) / normal.y); }

    bool operator==(const Plane&) const = default;
};

/// Its corners run anticlockwise as seen from its front.
using Polygon = InlineList<Vec3, 6>;

enum class PlaneSide { Behind, Within, InFront, Across };
/// Corners that lie in the plane count only if all do.
PlaneSide sideOf(const Polygon& polygon, const Plane& plane);
/// Empty if nothing of it is behind the plane or in it.
Polygon partBehind(const Polygon& polygon, const Plane& plane);

/// Along its normal, and as long as its area is large.
Vec3 areaOf(const Polygon& polygon);
Vec3 middleOf(const Polygon& polygon);
Box boxAround(const Polygon& polygon);
/// Without the corners that repeat the one before.
Polygon withoutRepeats(const Polygon& polygon);
/// How far a point of its plane lies outside it. Negative inside.
double distanceOutside(const Polygon& polygon, const Vec3& normal, const Vec3& point);

/// A convex part of space: all that lies behind some planes.
struct Volume {
    InlineList<Plane, 6> planes;
    Box bounds;

    static Volume of(const Box& box);

    /// With a positive `margin`, so are points that far outside it.
    bool contains(const Vec3& point, double margin = 0) const;
    /// It may say yes to a box that only comes near an edge.
    bool mayTouch(const Box& box) const;
    /// The shares of the way from one point to another at which that enters and leaves it.
    std::optional<Vec2> passage(const Vec3& from, const Vec3& to) const;
};

/// Which of two faces is kept where they lie in one plane and look the same way.
enum class Tie { PolygonStays, VolumeStays };

/// What of a polygon that faces along `normal` is hidden by a volume: inside it, or pressed against it.
Polygon partInside(const Polygon& polygon, const Vec3& normal, const Volume& volume, Tie tie);
/// Replaces the polygons by convex pieces of what is left of them without those parts.
void removeInside(std::vector<Polygon>& polygons, const Vec3& normal, const Volume& volume, Tie tie);

} // namespace corbel
