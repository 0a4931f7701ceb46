// Small geometry on glm. Space is right-handed with Y up; lengths are metres and angles degrees.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <limits>
#include <optional>

namespace corbel {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A point seen from above: its x and z.
inline Vec2 ground(const Vec3& point) {
    return {point.x, point.z};
}

inline Vec3 atHeight(const Vec2& point, double y) {
    return {point.x, y, point.y};
}

inline double cross(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// 0 for X, 1 for Y or 2 for Z.
inline int longestAxisOf(const Vec3& way) {
    const Vec3 size = glm::abs(way);
    if (size.x >= size.y && size.x >= size.z) {
        return 0;
    }
    return size.z >= size.y ? 2 : 1;
}

/// Yaw 0 looks along -Z and yaw -90 along +X; positive pitch looks up.
Vec3 heading(double yaw, double pitch = 0);
double yawOf(const Vec3& direction);
double pitchOf(const Vec3& direction);
/// The same angle, above -180 and at most 180.
double wrapDegrees(double angle);
/// The nearest multiple of `step`, rounded to millimetres so that it prints short.
double snapped(double value, double step = 0.001);
Vec3 snapped(const Vec3& point, double step = 0.001);
/// Within what a point field takes, and rounded to micrometres: sums such as 0.1 + 0.2 stay short in a file, and moves
/// cancel exactly.
Vec3 storedPoint(const Vec3& point);
Vec2 closestOnSegment(const Vec2& point, const Vec2& a, const Vec2& b);

struct Ray {
    Vec3 origin;
    Vec3 direction{0, 0, -1}; ///< Of unit length.

    Vec3 at(double distance) const { return origin + direction * distance; }
};

struct Box {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    bool empty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) / 2.0; }
    void add(const Vec3& point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    Box grown(double margin) const { return {min - margin, max + margin}; }
    /// Boxes that only touch overlap too.
    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.z <= other.max.z && other.min.z <= max.z &&
               min.y <= other.max.y && other.min.y <= max.y;
    }
    /// From 0 to 7.
    Vec3 corner(int index) const { return glm::mix(min, max, Vec3(index & 1, index >> 1 & 1, index >> 2)); }
    /// 0 from inside.
    double distanceTo(const Vec3& point) const { return glm::distance(glm::clamp(point, min, max), point); }
};

/// Each gives the distance along the ray, if it hits.
std::optional<double> intersect(const Ray& ray, const Box& box);
std::optional<double> intersectPlane(const Ray& ray, const Vec3& point, const Vec3& normal);
/// From either side, and with a hair of overlap, so that no ray slips between two triangles that share an edge.
std::optional<double> intersectTriangle(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c);

class Frustum {
public:
    explicit Frustum(const glm::dmat4& viewProjection);

    /// May say yes to a box just outside, never no to one inside. Only the four sides count: depth is clamped.
    bool mayContain(const Box& box) const;

private:
    std::array<glm::dvec4, 4> planes_;
};

} // namespace corbel
