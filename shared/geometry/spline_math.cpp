
#include "geometry/spline_math.h"

namespace corbel {

namespace {

constexpr int mostSegments = 512;

/// The four control points that count at a parameter, and by how much.
struct Weights {
    int first = 0;
    glm::dvec4 value{1, 0, 0, 0};
    glm::dvec4 slope;
};

Weights weightsAt(const Net& spline, int axis, double parameter) {
    if (spline.count(axis) == 1) {
        return {};
    }
    const int pieces = piecesOf(spline, axis);
    const int piece = std::clamp(static_cast<int>(parameter * pieces), 0, pieces - 1);
    const double t = parameter * pieces - piece;
    const double s = 1 - t;
    if (spline.basis == Basis::Bezier) {
        return {piece * 3,
                {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t},
                {-3 * s * s, 3 * s * (s - 2 * t), 3 * t * (2 * s - t), 3 * t * t}};
    }
    return {piece, glm::dvec4(s * s * s, 4 + t * t * (3 * t - 6), 4 + s * s * (3 * s - 6), t * t * t) / 6.0,
            glm::dvec4(-s * s, t * (3 * t - 4), s * (4 - 3 * s), t * t) / 2.0};
}

} // namespace

int piecesOf(const Net& spline, int axis) {
    const int count = spline.count(axis);
    if (count == 1) {
        return 1;
    }
    if (spline.basis == Basis::Bezier) {
        return count / 3;
    }
    return spline.closed ? count : count - 3;
}

int stepsOf(const Net& spline, int axis) {
    return std::clamp(mostSegments / piecesOf(spline, axis), 1, spline.tessellation);
}

SplinePoint evaluate(const Net& spline, double u, double v) {
    const Weights across = weightsAt(spline, 0, u);
    const Weights down = weightsAt(spline, 1, v);
    SplinePoint result;
    for (int row = 0; row < (spline.isCurve() ? 1 : 4); ++row) {
        const Vec3* points = &spline.points[static_cast<std::size_t>(down.first + row) * spline.columns];
        Vec3 position;
        Vec3 slope;
        for (int column = 0; column < 4; ++column) {
            const int index = across.first + column;
            const Vec3& point = points[index < spline.columns ? index : index - spline.columns];
            position += point * across.value[column];
            slope += point * across.slope[column];
        }
        result.position += position * down.value[row];
        result.alongU += slope * down.value[row];
        result.alongV += position * down.slope[row];
    }
    return result;
}

Vec3 normalAt(const Net& spline, double u, double v) {
    for (const double inward : {0.0, 1e-4, 1e-2}) {
        const SplinePoint at = evaluate(spline, glm::mix(u, 0.499, inward), glm::mix(v, 0.499, inward));
        if (const Vec3 normal = glm::cross(at.alongV, at.alongU); glm::length(normal) > 1e-9) {
            return glm::normalize(normal);
        }
    }
    return {0, 1, 0};
}

Box hullOf(const Net& spline) {
    Box box;
    for (const Vec3& point : spline.points) {
        box.add(point);
    }
    return box;
}

Ruler::Ruler(const Net& spline, int axis, int marksToAPiece) : marks(piecesOf(spline, axis) * marksToAPiece + 1) {
    const int lines = spline.isCurve() ? 1 : 3;
    for (int line = 0; line < lines; ++line) {
        Vec2 at((line + 0.5) / lines);
        Vec3 last;
        for (std::size_t mark = 0; mark < marks.size(); ++mark) {
            at[axis] = static_cast<double>(mark) / static_cast<double>(marks.size() - 1);
            const Vec3 point = evaluate(spline, at.x, at.y).position;
            if (mark > 0) {
                marks[mark] += std::max(glm::distance(point, last), 1e-9) / lines;
            }
            last = point;
        }
    }
    std::partial_sum(marks.begin(), marks.end(), marks.begin());
}

double Ruler::distanceAt(double parameter) const {
    const double place = std::clamp(parameter, 0.0, 1.0) * static_cast<double>(marks.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), marks.size() - 2);
    return glm::mix(marks[before], marks[before + 1], place - static_cast<double>(before));
}

double Ruler::parameterAt(double distance) const {
    const auto after = std::upper_bound(marks.begin() + 1, marks.end() - 1, distance);
    const double share = std::clamp((distance - after[-1]) / std::max(*after - after[-1], 1e-12), 0.0, 1.0);
    return (static_cast<double>(after - marks.begin() - 1) + share) / static_cast<double>(marks.size() - 1);
}

} // namespace corbel
