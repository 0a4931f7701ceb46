#pragma once
// Places along walls.

#include "world/masonry/outline.h"
#include "world/world.h"

namespace corbel {

/// A point of a wall's middle line. On an arc it lies on the true curve.
struct WallPlace {
    int segment = 0;
    double share = 0; ///< Of the way along that.
    Vec2 spot;
    Vec2 way;
    double curvature = 0; ///< Positive where it turns left.
};

WallPlace placeOnWall(const Wall& wall, int segment, double share);
WallPlace nearestPlaceOn(const Wall& wall, const Vec2& spot);

/// The upright wall that a spot lies in, or within `leeway` metres of, somewhere between two heights.
const Wall* wallAt(const World& world, const Vec2& spot, double low, double high, double leeway);

/// What a roof needs to know of the walls that it rests on.
struct WallHead {
    double top = 0;
    double thickness = 0;
    QString material;
    QString innerMaterial;
    /// The corners of their outer faces.
    std::vector<Vec2> corners;
    bool isClosed = false;
};

/// Nothing unless that object is an upright wall.
std::optional<WallHead> headOfWall(const World& world, ObjectId id);
/// Of the tallest wall that has a part over this box. Its corners are those of all walls that lie along the box's
/// sides.
std::optional<WallHead> headOfWallsUnder(const World& world, const Box& plan);

/// A line along a wall, such as a moulding follows. That stands out to its right.
struct WallEdge {
    std::vector<Vec3> points;
    bool isClosed = false;
};

/// Along the face of an upright wall that a point lies on, at that height or at the wall's top or bottom if one of
/// those is near. From its top, along its middle.
std::optional<WallEdge> edgeOfWall(const World& world, ObjectId id, const Vec3& point, const Vec3& normal);

} // namespace corbel
