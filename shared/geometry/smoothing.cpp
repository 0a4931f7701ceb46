#include "geometry/smoothing.h"

namespace corbel {

namespace {

/// Slopes are rounded to millimetres at each corner, so a straight one wobbles by this much.
constexpr Mm roundingSlack = 2;
/// The cosine of 38 degrees: a round arch six cells wide bends by less at every joint.
constexpr double creaseCosine = 0.788;

template <typename Visit>
void forEachSurface(const Cell& cell, bool ceiling, Visit visit) {
    if (!cell.split() && cell.slabs.empty()) {
        if (const Half& air = cell.halves[0]; !air.solid && air.floor.corners() != air.ceiling.corners()) {
            visit(0, (ceiling ? air.ceiling : air.floor).corners());
        }
        return;
    }
    for (int half = 0; half < cell.halfCount(); ++half) {
        for (const Span& span : spansOf(cell, half)) {
            visit(half, ceiling ? span.ceiling : span.floor);
        }
    }
}

bool shapedAlike(const Cell& a, const Cell& b) {
    return &a == &b || (a.diagonal == b.diagonal && a.halves == b.halves && a.slabs == b.slabs);
}

/// Whether the neighbour on one side has a surface in the same plane.
bool runsOn(const World& world, const FlatRef& flat, const Corners& heights, int side) {
    const Mm rise = (heights[1] - heights[0]) * sideSteps[side].x + (heights[3] - heights[0]) * sideSteps[side].z;
    bool found = false;
    forEachSurface(world.cell(flat.pos + sideSteps[side]), flat.ceiling, [&](int, const Corners& next) {
        found = found || std::ranges::equal(heights, next, [&](Mm here, Mm there) {
                    return std::abs(here + rise - there) <= roundingSlack;
                });
    });
    return found;
}

} // namespace

bool isStraightSlope(const World& world, const FlatRef& flat, const Corners& heights) {
    const bool alongX = heights[1] != heights[0];
    const bool alongZ = heights[3] != heights[0];
    return planar(heights) && (alongX || alongZ) &&
           (!alongX || runsOn(world, flat, heights, 1) || runsOn(world, flat, heights, 3)) &&
           (!alongZ || runsOn(world, flat, heights, 0) || runsOn(world, flat, heights, 2));
}

bool isExtruded(const World& world, CellPos pos, const Corners& heights) {
    const bool slopesAlongX = heights[1] != heights[0];
    const bool slopesAlongZ = heights[3] != heights[0];
    if (slopesAlongX == slopesAlongZ) {
        return false;
    }
    const CellPos across = slopesAlongX ? CellPos{1, 0} : CellPos{0, 1};
    const CellPos along{across.z, across.x};
    for (const CellPos middle : {pos - across, pos, pos + across}) {
        const Cell& cell = world.cell(middle);
        if (!shapedAlike(cell, world.cell(middle - along)) || !shapedAlike(cell, world.cell(middle + along))) {
            return false;
        }
    }
    return true;
}

Vec3 smoothNormal(const World& world, const FlatRef& corner, Mm height, const Vec3& own) {
    const double facing = corner.ceiling ? -1 : 1;
    Vec3 sum = own * 1e-9;
    bool meetsLevel = false;
    for (int index = 0; index < 4; ++index) {
        const Cell& cell = world.cell(corner.pos - cornerSteps[index]);
        forEachSurface(cell, corner.ceiling, [&](int half, const Corners& heights) {
            if (heights[index] != height) {
                return;
            }
            const Diagonal fold = foldOf(cell, heights);
            const bool whole = !cell.split() && planar(heights);
            const int triangles = whole ? 1 : 2;
            for (int triangle = 0; triangle < triangles; ++triangle) {
                const bool inThisHalf = !cell.split() || triangle == half;
                if (!whole && !(inThisHalf && halfHasCorner(fold, triangle, index))) {
                    continue;
                }
                const HeightPlane plane = planeOf(heights, fold, triangle);
                const Vec3 normal = plane.normal(world.cellSize()) * facing;
                if (glm::dot(normal, own) >= creaseCosine) {
                    // Each face counts by its angle at the point, which is 90 or 45 degrees.
                    const bool rightAngle = whole || halfCorners(fold, triangle)[1] == index;
                    sum += normal * (rightAngle ? 2.0 : 1.0);
                    meetsLevel = meetsLevel || plane.slope == Vec2();
                }
            }
        });
    }
    return meetsLevel ? Vec3(0, facing, 0) : glm::normalize(sum);
}

} // namespace corbel
