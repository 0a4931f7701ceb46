// hullAround() of block.h. It wraps the points as paper would: from each face, over each edge, to the next.

#include "world/masonry/block.h"
#include "world/masonry/outline.h"

#include <algorithm>

namespace corbel {

namespace {

/// The plane that is reached by folding a plane with that normal down about an edge, until it meets a point. The
/// edge runs anticlockwise round the side that stays.
std::optional<Plane> foldedOver(const std::vector<Vec3>& points, const Vec3& from, const Vec3& to, const Vec3& normal) {
    const Vec3 outward = glm::normalize(glm::cross(to - from, normal));
    double leastAngle = infinity;
    for (const Vec3& point : points) {
        const Vec2 offset(glm::dot(point - from, outward), -glm::dot(point - from, normal));
        if (offset.y > planeTolerance) {
            leastAngle = std::min(leastAngle, std::atan2(offset.y, offset.x));
        }
    }
    if (leastAngle == infinity) {
        return std::nullopt;
    }
    return Plane::through(from, normal * std::cos(leastAngle) + outward * std::sin(leastAngle));
}

/// The outline of the points that lie in a plane. It may be a line or one point.
Polygon outlineIn(const std::vector<Vec3>& points, const Plane& plane) {
    const Vec3 first = glm::normalize(glm::cross(plane.normal, glm::dmat3(1)[(longestAxisOf(plane.normal) + 1) % 3]));
    const Vec3 second = glm::cross(first, plane.normal);
    std::vector<Vec3> inPlane;
    std::vector<Vec2> flat;
    for (const Vec3& point : points) {
        if (plane.heightOf(point) >= -planeTolerance) {
            inPlane.push_back(point);
            flat.emplace_back(glm::dot(point, first), glm::dot(point, second));
        }
    }
    Polygon outline;
    for (const Vec2& corner : convexOutline(flat)) {
        outline.append(inPlane[std::ranges::find(flat, corner) - flat.begin()]);
    }
    return outline;
}

/// A plane under all the points is tipped until it rests on a face.
std::optional<Plane> firstFacePlane(const std::vector<Vec3>& points) {
    std::optional<Plane> plane = Plane::through(std::ranges::min(points, {}, &Vec3::y), {0, -1, 0});
    for (int tries = 0; tries < 3 && plane; ++tries) {
        const Polygon resting = outlineIn(points, *plane);
        if (resting.size() >= 3) {
            return plane;
        }
        const Vec3 anyWay = glm::cross(plane->normal, glm::dmat3(1)[(longestAxisOf(plane->normal) + 1) % 3]);
        plane = foldedOver(points, resting[0], resting.size() == 2 ? resting[1] : resting[0] + anyWay, plane->normal);
    }
    return std::nullopt;
}

} // namespace

std::vector<Polygon> hullAround(const std::vector<Vec3>& points) {
    const std::optional<Plane> first = points.size() < 4 ? std::nullopt : firstFacePlane(points);
    if (!first) {
        return {};
    }
    std::vector<Plane> planes{*first};
    std::vector<Polygon> faces{outlineIn(points, *first)};
    // A hull has at most twice as many faces as corners.
    for (std::size_t index = 0; index < faces.size() && faces.size() <= 2 * points.size(); ++index) {
        const Polygon face = faces[index];
        for (qsizetype corner = 0; corner < face.size(); ++corner) {
            const Vec3& next = face[(corner + 1) % face.size()];
            const std::optional<Plane> plane = foldedOver(points, face[corner], next, planes[index].normal);
            if (!plane) {
                return {};
            }
            const Polygon beyond = outlineIn(points, *plane);
            const auto holdsIt = [&](const Plane& known) { return sideOf(beyond, known) == PlaneSide::Within; };
            if (beyond.size() >= 3 && std::ranges::none_of(planes, holdsIt)) {
                planes.push_back(*plane);
                faces.push_back(beyond);
            }
        }
    }
    return faces;
}

} // namespace corbel
