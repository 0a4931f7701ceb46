// The air in a cell, as spans between a floor and a ceiling, and the one rule that splits a sloped surface into
// triangles. Drawing, picking, lighting and collision all read a cell through this file.
#pragma once

#include "core/inline_list.h"
#include "world/world.h"

namespace corbel {

/// Left without defaults so that a list of them costs nothing to make.
struct Span {
    Corners floor;
    Corners ceiling;
    int below; ///< The slab whose top is this floor, or -1 for the cell's own floor.
    int above; ///< The slab whose underside is this ceiling, or -1 for the cell's own ceiling.
};

using Spans = InlineList<Span, slabLimit + 1>;

/// From the lowest up. A slab that runs into the floor, the ceiling or another slab is cut back at the corners, so
/// spans never overlap; one with no height left is left out.
Spans spansOf(const Cell& cell, int half);

/// Whether four corners lie in one plane.
inline bool planar(const Corners& heights) {
    return heights[0] + heights[2] == heights[1] + heights[3];
}

/// The diagonal along which a surface of `cell` folds: the cell's own, or else the one that climbs more, which
/// follows the crease of a hip or a groin. The choice turns and mirrors with the cell.
inline Diagonal foldOf(const Cell& cell, const Corners& heights) {
    if (cell.split()) {
        return cell.diagonal;
    }
    const Mm main = std::abs(heights[0] - heights[2]);
    const Mm cross = std::abs(heights[1] - heights[3]);
    if (main != cross) {
        return main > cross ? Diagonal::Main : Diagonal::Cross;
    }
    return heights[0] + heights[2] >= heights[1] + heights[3] ? Diagonal::Main : Diagonal::Cross;
}

/// Height in millimetres over a cell, where `local` runs from 0 to 1.
struct HeightPlane {
    double origin = 0;
    Vec2 slope;

    double at(const Vec2& local) const { return origin + glm::dot(slope, local); }
    /// Pointing up.
    Vec3 normal(double cellSize) const { return glm::normalize(Vec3(-slope.x, cellSize * 1000, -slope.y)); }
};

/// The plane of one of the two triangles.
inline HeightPlane planeOf(const Corners& heights, Diagonal fold, int triangle) {
    // The two sides that meet at the tip give the slope along each axis.
    const int tip = halfCorners(fold, triangle)[1];
    const Vec2 slope{cornerSteps[tip].z == 0 ? heights[1] - heights[0] : heights[2] - heights[3],
                     cornerSteps[tip].x == 0 ? heights[3] - heights[0] : heights[2] - heights[1]};
    return {heights[tip] - glm::dot(slope, cornerSteps[tip].point()), slope};
}

/// The plane under `local`, which lies in half `half`.
inline HeightPlane planeAt(const Cell& cell, int half, const Corners& heights, const Vec2& local) {
    const Diagonal fold = foldOf(cell, heights);
    return planeOf(heights, fold, cell.split() ? half : halfAtPoint(fold, local));
}

/// A span over one point of the ground, in metres.
struct Gap {
    double floor;
    double ceiling;
    int below;
    int above;
};

using Gaps = InlineList<Gap, slabLimit + 1>;

Gaps gapsIn(const Cell& cell, int half, const Vec2& local);
Gaps gapsAt(const World& world, const Vec2& point);
/// The gap that holds `point`, give or take `tolerance` metres of height. Nothing inside rock.
std::optional<Gap> gapAround(const World& world, const Vec3& point, double tolerance = 0.001);
/// The gap that holds `point` or else the one nearest in height. Nothing over solid ground.
std::optional<Gap> nearestGap(const World& world, const Vec3& point);
/// The nearest point in the open that is `clearance` from floor and ceiling, or as far as there is room. It looks
/// `reach` cells around.
std::optional<Vec3> openPointNear(const World& world, const Vec3& point, double clearance, int reach = 16);

/// The middle of a half, in local units.
Vec2 centreOf(const Cell& cell, int half);

} // namespace corbel
