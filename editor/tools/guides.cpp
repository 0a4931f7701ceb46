#include "tools/guides.h"

#include "operations/objects.h"
#include "tools/highlights.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// Objects farther apart than this many metres are not said to line up.
constexpr double alignReach = 20;

/// `except` is sorted.
template <typename Visit>
void forEachNeighbour(const World& world, const Vec3& point, const std::vector<ObjectId>& except, Visit visit) {
    world.forEachObject([&]<typename T>(const T& object) {
        // A net's pivot is only the mean of its points, which nobody lines anything up with.
        const bool hasPosition = T::anchor == Anchor::Point && !std::derived_from<T, Net>;
        if (hasPosition && glm::distance(object.position, point) < alignReach &&
            !std::ranges::binary_search(except, object.id)) {
            visit(object.position);
        }
    });
}

void addMeasure(Overlay& overlay, const Vec3& from, const Vec3& to, const Rgba& colour) {
    if (glm::distance(from, to) > 0.005) {
        overlay.lines.push_back({from, to, colour});
        overlay.handles.push_back({to, colour, 2.5F});
        overlay.labels.push_back({(from + to) / 2.0, metresText(snapped(glm::distance(from, to), 0.01))});
    }
}

} // namespace

void addGuides(Overlay& overlay, const World& world, const Vec3& position, ObjectId id) {
    const std::optional<Gap> gap = nearestGap(world, position);
    const bool isOnFloor = gap && std::abs(gap->floor - position.y) < 0.01;
    const glm::dmat3 axes(1);
    for (int axis = 0; axis < 3; ++axis) {
        // Level rays would graze the floor.
        const Vec3 from = position + Vec3(0, axis != 1 && isOnFloor ? 0.05 : 0, 0);
        std::vector<Hit> hits;
        for (const double sign : {-1.0, 1.0}) {
            if (const std::optional<Hit> hit = castRay(world, {from, axes[axis] * sign}); hit && !hit->sky) {
                hits.push_back(*hit);
            }
        }
        std::ranges::sort(hits, {}, &Hit::distance);
        for (std::size_t index = 0; index < hits.size() && (index == 0 || axis == 1); ++index) {
            addMeasure(overlay, from, hits[index].point, axisColours[axis]);
        }
    }
    for (const int axis : {0, 2}) {
        std::optional<Vec3> nearest;
        forEachNeighbour(world, position, {id}, [&](const Vec3& other) {
            if (std::abs(other[axis] - position[axis]) < 0.002 &&
                (!nearest || glm::distance(other, position) < glm::distance(*nearest, position))) {
                nearest = other;
            }
        });
        if (nearest) {
            addMeasure(overlay, position, *nearest, {1, 0.4F, 0.9F, 1});
        }
    }
}

Vec3 alignedWithObjects(const World& world, const Vec3& point, const Vec3& fallback, double tolerance,
                        const std::vector<ObjectId>& moving) {
    Vec3 result = fallback;
    Vec3 miss(tolerance);
    forEachNeighbour(world, point, moving, [&](const Vec3& other) {
        for (const int axis : {0, 2}) {
            if (std::abs(other[axis] - point[axis]) < miss[axis]) {
                miss[axis] = std::abs(other[axis] - point[axis]);
                result[axis] = other[axis];
            }
        }
    });
    return result;
}

} // namespace corbel
