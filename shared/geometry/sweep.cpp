// Sweeps a curve into a surface: a ring at each of a few points of every piece, joined by Bezier handles.

#include "geometry/patch.h"

namespace corbel {

namespace {

constexpr int ringsToAPiece = 4;

/// Four Bezier pieces around the origin.
std::vector<Vec2> profileOf(Sweep sweep) {
    constexpr double handle = 0.5522847498; // The length that brings a cubic nearest to a quarter circle.
    const std::array round{Vec2(1, 0), Vec2(1, handle), Vec2(handle, 1)};
    const std::array square{Vec2(1, -1), Vec2(1, -1.0 / 3), Vec2(1, 1.0 / 3)};
    std::array<Vec2, 3> quarter = sweep == Sweep::Pipe ? round : square;
    std::vector<Vec2> points;
    for (int turn = 0; turn < 4; ++turn) {
        for (Vec2& point : quarter) {
            points.push_back(point);
            point = {-point.y, point.x};
        }
    }
    points.push_back(points[0]);
    return points;
}

struct Ring {
    Vec3 middle;
    Vec3 pace; ///< The derivative from one ring to the next.
    Vec3 right;
    Vec3 up;
};

/// From a chord, since the derivative vanishes where control points coincide. A nudge keeps it from being zero.
Vec3 tangentAt(const Net& curve, double u) {
    const auto pointAt = [&](double at) {
        return evaluate(curve, curve.closed ? glm::fract(at) : std::clamp(at, 0.0, 1.0)).position;
    };
    const Vec3 chord = pointAt(u + 1e-5) - pointAt(u - 1e-5);
    return glm::normalize(chord + Vec3(1e-15, 2e-15, 3e-15));
}

std::vector<Ring> ringsOf(const Net& curve) {
    const int count = piecesOf(curve, 0) * ringsToAPiece;
    std::vector<Ring> rings;
    Vec3 right(0.8, 0, 0.6);
    for (int index = 0; index <= count; ++index) {
        const double u = static_cast<double>(index) / count;
        const Vec3 way = tangentAt(curve, u);
        // A rail stays upright. A pipe takes the least turn from the ring before, so it never twists.
        const Vec3 level = glm::cross(way, Vec3(0, 1, 0));
        const bool staysLevel = (index == 0 || curve.sweep == Sweep::Rail) && glm::length(level) > 0.05;
        right = staysLevel ? level : right - way * glm::dot(right, way);
        right = glm::normalize(right + Vec3(3e-12, 2e-12, 1e-12));
        const SplinePoint at = evaluate(curve, u);
        rings.push_back({at.position, at.alongU / double{ringsToAPiece}, right, glm::cross(right, way)});
    }
    if (curve.closed) { // Whatever turn is left over is spread along it.
        const double twist =
            std::atan2(glm::dot(rings[0].right, rings.back().up), glm::dot(rings[0].right, rings.back().right));
        for (int index = 0; index < count; ++index) {
            Ring& ring = rings[index];
            const double angle = twist * index / count;
            ring = {ring.middle, ring.pace, ring.right * std::cos(angle) + ring.up * std::sin(angle),
                    ring.up * std::cos(angle) - ring.right * std::sin(angle)};
        }
        rings.back() = rings[0];
    }
    return rings;
}

} // namespace

Net sweptNet(const Net& curve) {
    const std::vector<Vec2> profile = profileOf(curve.sweep);
    const std::vector<Ring> rings = ringsOf(curve);
    const auto last = std::ssize(rings) - 1;
    Net net{.columns = static_cast<int>(profile.size()), .tessellation = (curve.tessellation + 1) / 2};
    const auto addRow = [&](const Vec3& middle, const Vec3& right, const Vec3& up) {
        for (const Vec2& point : profile) {
            net.points.push_back(middle + (right * point.x + up * point.y) * curve.radius);
        }
    };
    const auto addCap = [&](const Ring& ring, std::initializer_list<double> sizes) {
        if (curve.closed) {
            return;
        }
        for (const double size : sizes) {
            addRow(ring.middle, ring.right * size, ring.up * size);
        }
    };
    addCap(rings[0], {0, 1.0 / 3, 2.0 / 3});
    // A closed curve's last ring is its first again.
    const std::ptrdiff_t beforeFirst = curve.closed ? last - 1 : 0;
    const std::ptrdiff_t afterLast = curve.closed ? 1 : last;
    for (std::ptrdiff_t index = 0; index <= last; ++index) {
        const Ring& ring = rings[index];
        const Ring& before = rings[index > 0 ? index - 1 : beforeFirst];
        const Ring& after = rings[index < last ? index + 1 : afterLast];
        // The ring is a row of the net, with a row of handles on each side where the curve goes on.
        const int firstSide = index > 0 ? -1 : 0;
        const int lastSide = index < last ? 1 : 0;
        for (int side = firstSide; side <= lastSide; ++side) {
            addRow(ring.middle + ring.pace * (side / 3.0), ring.right + (after.right - before.right) * (side / 6.0),
                   ring.up + (after.up - before.up) * (side / 6.0));
        }
    }
    addCap(rings.back(), {2.0 / 3, 1.0 / 3, 0});
    return net;
}

} // namespace corbel
