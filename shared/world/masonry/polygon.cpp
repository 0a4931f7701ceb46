#include "world/masonry/polygon.h"

#include <algorithm>
#include <numeric>

namespace corbel {

PlaneSide sideOf(const Polygon& polygon, const Plane& plane) {
    bool isBehind = false;
    bool isInFront = false;
    for (const Vec3& point : polygon) {
        const double height = plane.heightOf(point);
        isBehind = isBehind || height < -planeTolerance;
        isInFront = isInFront || height > planeTolerance;
    }
    if (isBehind) {
        return isInFront ? PlaneSide::Across : PlaneSide::Behind;
    }
    return isInFront ? PlaneSide::InFront : PlaneSide::Within;
}

Polygon partBehind(const Polygon& polygon, const Plane& plane) {
    const PlaneSide side = sideOf(polygon, plane);
    if (side == PlaneSide::InFront) {
        return {};
    }
    if (side != PlaneSide::Across) {
        return polygon;
    }
    Polygon part;
    Vec3 from = polygon.back();
    double fromHeight = plane.heightOf(from);
    for (const Vec3& to : polygon) {
        const double toHeight = plane.heightOf(to);
        if (std::min(fromHeight, toHeight) < -planeTolerance && std::max(fromHeight, toHeight) > planeTolerance) {
            part.append(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        }
        if (toHeight <= planeTolerance) {
            part.append(to);
        }
        from = to;
        fromHeight = toHeight;
    }
    return part;
}

Vec3 areaOf(const Polygon& polygon) {
    Vec3 sum;
    for (qsizetype index = 2; index < polygon.size(); ++index) {
        sum += glm::cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
    }
    return sum / 2.0;
}

Vec3 middleOf(const Polygon& polygon) {
    return std::accumulate(polygon.begin(), polygon.end(), Vec3()) / static_cast<double>(polygon.size());
}

Box boxAround(const Polygon& polygon) {
    Box box;
    for (const Vec3& point : polygon) {
        box.add(point);
    }
    return box;
}

Polygon withoutRepeats(const Polygon& polygon) {
    const auto areOne = [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < planeTolerance; };
    Polygon kept;
    for (const Vec3& point : polygon) {
        if (kept.empty() || !areOne(point, kept.back())) {
            kept.append(point);
        }
    }
    if (kept.size() > 1 && areOne(kept.front(), kept.back())) {
        kept.pop_back();
    }
    return kept;
}

double distanceOutside(const Polygon& polygon, const Vec3& normal, const Vec3& point) {
    double farthest = -infinity;
    Vec3 from = polygon.back();
    for (const Vec3& to : polygon) {
        farthest = std::max(farthest, glm::dot(point - from, glm::normalize(glm::cross(to - from, normal))));
        from = to;
    }
    return farthest;
}

Volume Volume::of(const Box& box) {
    Volume volume{.bounds = box};
    for (const int axis : {0, 2, 1}) {
        const Vec3 way = glm::dmat3(1)[axis];
        volume.planes << Plane::through(box.min, -way) << Plane::through(box.max, way);
    }
    return volume;
}

bool Volume::contains(const Vec3& point, double margin) const {
    return std::ranges::all_of(planes, [&](const Plane& plane) { return plane.heightOf(point) < margin; });
}

bool Volume::mayTouch(const Box& box) const {
    const Vec3 middle = box.centre();
    const Vec3 half = box.max - middle;
    const auto isReached = [&](const Plane& plane) {
        return plane.heightOf(middle) <= glm::dot(half, glm::abs(plane.normal));
    };
    return bounds.overlaps(box) && std::ranges::all_of(planes, isReached);
}

std::optional<Vec2> Volume::passage(const Vec3& from, const Vec3& to) const {
    double enters = 0;
    double leaves = 1;
    for (const Plane& plane : planes) {
        const double start = plane.heightOf(from);
        const double end = plane.heightOf(to);
        if (start > 0 && end > 0) {
            return std::nullopt;
        }
        if (start > 0) {
            enters = std::max(enters, start / (start - end));
        } else if (end > 0) {
            leaves = std::min(leaves, start / (start - end));
        }
    }
    if (enters > leaves) {
        return std::nullopt;
    }
    return Vec2(enters, leaves);
}

Polygon partInside(const Polygon& polygon, const Vec3& normal, const Volume& volume, Tie tie) {
    // Most pairs are settled without cutting anything.
    for (const Plane& plane : volume.planes) {
        const PlaneSide side = sideOf(polygon, plane);
        const bool isTied = side == PlaneSide::Within && glm::dot(normal, plane.normal) > 0;
        if (side == PlaneSide::InFront || (isTied && tie == Tie::PolygonStays)) {
            return {};
        }
    }
    Polygon part = polygon;
    for (const Plane& plane : volume.planes) {
        const PlaneSide side = sideOf(part, plane);
        if (side == PlaneSide::InFront) {
            return {};
        }
        if (side == PlaneSide::Across) {
            part = partBehind(part, plane);
        }
    }
    return part;
}

namespace {

/// Moves what of `rest` is in front of the plane to `pieces`.
void splitOff(Polygon& rest, const Plane& plane, std::vector<Polygon>& pieces) {
    if (sideOf(rest, plane) == PlaneSide::Across) {
        pieces.push_back(partBehind(rest, plane.flipped()));
        rest = partBehind(rest, plane);
    }
}

void addPartsOutside(Polygon rest, const Polygon& inside, const Vec3& normal, const Volume& volume,
                     std::vector<Polygon>& pieces) {
    // Each side of a round hole would cut a sliver right across the polygon, unless it is boxed in first.
    constexpr int mostPlainCorners = 6;
    if (inside.size() > mostPlainCorners) {
        for (const Plane& plane : Volume::of(boxAround(inside)).planes) {
            if (longestAxisOf(plane.normal) != longestAxisOf(normal)) {
                splitOff(rest, plane, pieces);
            }
        }
    }
    // The planes that do not border on the hole would only make more pieces.
    const auto borders = [&](const Plane& plane) {
        return std::ranges::count_if(inside,
                                     [&](const Vec3& point) { return plane.heightOf(point) >= -planeTolerance; }) >= 2;
    };
    for (const bool isBorder : {true, false}) {
        for (const Plane& plane : volume.planes) {
            if (borders(plane) == isBorder) {
                splitOff(rest, plane, pieces);
            }
        }
    }
}

} // namespace

void removeInside(std::vector<Polygon>& polygons, const Vec3& normal, const Volume& volume, Tie tie) {
    const Box reach = volume.bounds.grown(planeTolerance);
    std::vector<Polygon> pieces;
    std::erase_if(polygons, [&](const Polygon& polygon) {
        if (!boxAround(polygon).overlaps(reach)) {
            return false;
        }
        const Polygon inside = partInside(polygon, normal, volume, tie);
        if (!inside.empty()) {
            addPartsOutside(polygon, inside, normal, volume, pieces);
        }
        return !inside.empty();
    });
    polygons.insert(polygons.end(), pieces.begin(), pieces.end());
}

} // namespace corbel
