#pragma once
// Draws a cross-section along a path, with mitres at the corners. Walls, mouldings and railings are made this way.

#include "core/result.h"
#include "world/masonry/block.h"

namespace corbel {

/// A straight piece of a path. It may climb, but not stand upright.
struct Leg {
    Vec3 from;
    Vec3 to;
    /// The directions on the ground of the curve that it stands for, at its two ends.
    Vec2 wayIn;
    Vec2 wayOut;

    static Leg between(const Vec3& from, const Vec3& to);

    Vec2 way() const { return glm::normalize(ground(to - from)); }
    double length() const { return glm::length(ground(to - from)); }
};

struct Course {
    std::vector<Leg> legs;
    bool isClosed = false;

    /// Through points. Where it bends only a little, it counts as a curve.
    static Course through(const std::vector<Vec3>& points, bool isClosed);

    /// Radians to the left, from the leg before to this one. For the number of legs, from the last to the first.
    double turnAt(std::size_t leg) const;
    /// Refuses a leg that is too short, and a corner that doubles back.
    Result<> check() const;
    /// The points `offset` metres to its left, one for each corner.
    std::vector<Vec3> beside(double offset) const;
};

/// A corner of a cross-section, with what the side from it to the next one shows.
struct SectionCorner {
    Vec2 place; ///< Metres to the left of the path, and up.
    Facing facing;
};

/// The section is convex. Each leg gives one block.
void addSweep(std::vector<Block>& blocks, const Course& course, const std::vector<SectionCorner>& section);
/// A handrail at that height over the path, on posts and balusters.
void addRailing(std::vector<Block>& blocks, const Course& course, double height, const Facing& facing);

/// An upright block with a convex outline. If `isRound`, its sides are shaded as one curve.
std::optional<Block> uprightBlock(const std::vector<Vec2>& outline, double bottom, double top, const Facing& facing,
                                  bool isRound = false);
/// The corners of an ellipse that lie within 1.5 mm of the curve, or else just `corners` of them.
std::vector<Vec2> ellipseOutline(const Vec2& centre, const Vec2& radii, int corners = 0);

} // namespace corbel
