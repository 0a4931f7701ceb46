
#include "operations/spline_edits.h"
#include "geometry/spline_math.h"

#include <cmath>
#include <numbers>
#include <set>

namespace corbel {

namespace {

using Points = std::vector<Vec3>;

/// Of the unit circle, for some quarter turns from angle 0.
std::vector<Vec2> arcPoints(Basis basis, int quarters) {
    const auto at = [](double eighths) {
        return Vec2(std::cos(eighths * std::numbers::pi / 4), std::sin(eighths * std::numbers::pi / 4));
    };
    std::vector<Vec2> points;
    for (int index = 0; basis == Basis::Bezier && index <= 3 * quarters; ++index) {
        const int join = (index + 1) / 3;
        points.push_back(at(2 * join) + at(2 * join + 2) * (0.5522847498 * (index - 3 * join)));
    }
    for (int index = -1; basis == Basis::BSpline && index <= 2 * quarters + 1; ++index) {
        points.push_back(at(index) * (6 / (4 + std::numbers::sqrt2))); // It runs inside its points by this much.
    }
    return points;
}

/// For one piece from 0 to 1, as x.
std::vector<Vec2> linePoints(Basis basis) {
    if (basis == Basis::Bezier) {
        return std::vector<Vec2>{{0, 0}, {1.0 / 3, 0}, {2.0 / 3, 0}, {1, 0}};
    }
    return std::vector<Vec2>{{-0.5, 0}, {0, 0}, {0.5, 0}, {1, 0}, {1.5, 0}};
}

int indexOf(const Net& spline, int axis, int along, int line) {
    if (axis == 0) {
        return line * spline.columns + along;
    }
    return along * spline.columns + line;
}

/// Has `change` work on each row, for axis 0, or on each column.
template <typename Change>
void changeLines(Net& spline, int axis, Change change) {
    std::vector<Points> lines(spline.count(1 - axis));
    for (int line = 0; line < std::ssize(lines); ++line) {
        for (int along = 0; along < spline.count(axis); ++along) {
            lines[line].push_back(spline.points[indexOf(spline, axis, along, line)]);
        }
        change(lines[line]);
    }
    if (axis == 0) {
        spline.columns = static_cast<int>(lines[0].size());
    }
    spline.points.resize(lines.size() * lines[0].size());
    for (int line = 0; line < std::ssize(lines); ++line) {
        for (int along = 0; along < std::ssize(lines[0]); ++along) {
            spline.points[indexOf(spline, axis, along, line)] = lines[line][along];
        }
    }
}

/// After how many points it comes round again along an axis, or 0.
int periodOf(const Net& spline, int axis) {
    const int count = spline.count(axis);
    bool meets = count > 1;
    for (int line = 0; line < spline.count(1 - axis) && meets; ++line) {
        meets = spline.points[indexOf(spline, axis, 0, line)] == spline.points[indexOf(spline, axis, count - 1, line)];
    }
    if (spline.closed && axis == 0) {
        return count;
    }
    return meets ? count - 1 : 0;
}

/// The points along one axis that must move when this one does, each with its share of the move.
std::vector<std::pair<int, double>> followersOf(const Net& spline, int axis, int along) {
    const int period = periodOf(spline, axis);
    std::vector<std::pair<int, double>> all{{along, 1}};
    const auto follow = [&](int step, double share) {
        const int other = period > 0 ? (along + step + period) % period : along + step;
        if (other >= 0 && other < spline.count(axis)) {
            all.emplace_back(other, share);
        }
    };
    if (along % 3 == 0) { // A join takes both of its handles along.
        follow(-1, 1);
        follow(1, 1);
    } else { // A handle sends the one across its join the other way.
        follow(along % 3 == 1 ? -2 : 2, -1);
    }
    return all;
}

} // namespace

namespace {

std::vector<Vec2> pointsAlongV(const QString& shape, Basis basis) {
    if (shape == "curve" || shape == "loop") {
        return {Vec2()};
    }
    if (shape == "dome") {
        return arcPoints(basis, 1);
    }
    return shape == "torus" ? arcPoints(basis, 4) : linePoints(basis);
}

/// The box stands on the origin. `u` and `v` are points of a line or of an arc, and `tube` is a torus's lesser radius.
Vec3 pointInUnitBox(const QString& shape, const Vec2& u, const Vec2& v, double tube) {
    if (shape == "sheet") {
        return {u.x - 0.5, 1, v.x - 0.5};
    }
    if (shape == "curve") {
        return {u.x - 0.5, 1, u.x - 0.5};
    }
    if (shape == "loop") {
        return atHeight(u / 2.0, 1);
    }
    if (shape == "cylinder") {
        return atHeight(u / 2.0, v.x);
    }
    if (shape == "arch") {
        return {-u.x / 2, u.y, v.x - 0.5};
    }
    if (shape == "dome") {
        return atHeight(u * v.x / 2.0, v.y);
    }
    return atHeight(u * (0.5 - tube + tube * v.x), (1 + v.y) / 2);
}

} // namespace

QStringList startingShapes() {
    return {"sheet", "cylinder", "arch", "dome", "torus", "curve", "loop"};
}

Net startingSpline(const QString& shape, Basis basis, const Vec3& feet, const Vec3& size) {
    const bool flat = shape == "sheet" || shape == "curve";
    const int quarters = shape == "arch" ? 2 : 4;
    std::vector<Vec2> across = flat ? linePoints(basis) : arcPoints(basis, quarters);
    const std::vector<Vec2> down = pointsAlongV(shape, basis);
    if (shape == "loop") { // A closed curve does not repeat its first points.
        across.resize(across.size() - (basis == Basis::Bezier ? 1 : 3));
    }
    const double tube = std::min(size.y / std::max(std::min(std::abs(size.x), std::abs(size.z)), 1e-3), 0.9) / 2;
    Net spline{.basis = basis, .columns = static_cast<int>(across.size()), .closed = shape == "loop", .smooth = true};
    for (const Vec2& v : down) {
        for (const Vec2& u : across) {
            spline.points.push_back(storedPoint(feet + pointInUnitBox(shape, u, v, tube) * size));
        }
    }
    return spline;
}

void smoothJoins(Net& spline) {
    for (int axis = 0; axis < 2 && spline.smooth && spline.basis == Basis::Bezier; ++axis) {
        const int period = periodOf(spline, axis);
        changeLines(spline, axis, [&](Points& line) {
            for (int join = 0; join < std::ssize(line); join += 3) {
                if (period > 0 || (join > 0 && join + 1 < std::ssize(line))) {
                    const Vec3 middle =
                        (line[join > 0 ? join - 1 : period - 1] + line[period > 0 ? (join + 1) % period : join + 1]) /
                        2.0;
                    line[join] = glm::distance(middle, line[join]) > 2e-6 ? middle : line[join];
                }
            }
        });
    }
}

void movePoints(Net& spline, const std::vector<int>& indices, const Vec3& by) {
    const auto placeOf = [&](int index) {
        return std::tuple(spline.points[index].x, spline.points[index].y, spline.points[index].z);
    };
    std::set<std::tuple<double, double, double>> held;
    std::ranges::transform(indices, std::inserter(held, held.end()), placeOf);
    std::map<std::tuple<double, double, double>, double> shares;
    for (int index = 0; index < std::ssize(spline.points) && spline.smooth && spline.basis == Basis::Bezier; ++index) {
        if (!held.contains(placeOf(index))) {
            continue;
        }
        for (const auto& [row, down] : followersOf(spline, 1, index / spline.columns)) {
            for (const auto& [column, across] : followersOf(spline, 0, index % spline.columns)) {
                shares[placeOf(row * spline.columns + column)] += down * across;
            }
        }
    }
    for (int index = 0; index < std::ssize(spline.points); ++index) {
        const auto follower = shares.find(placeOf(index));
        const double followed = follower == shares.end() ? 0 : std::clamp(follower->second, -1.0, 1.0);
        const double share = held.contains(placeOf(index)) ? 1 : followed;
        if (share != 0) {
            spline.points[index] = storedPoint(spline.points[index] + by * share);
        }
    }
    smoothJoins(spline);
}

void insertLine(Net& spline, int axis, int index) {
    const int piece = std::min(index / 3, piecesOf(spline, axis) - 1);
    const int after = std::min(index, spline.count(axis) - (spline.closed ? 1 : 2));
    changeLines(spline, axis, [&](Points& line) {
        const auto at = [&](int place) { return line[place % line.size()]; };
        if (spline.basis == Basis::BSpline) {
            line.insert(line.begin() + after + 1, (at(after) + at(after + 1)) / 2.0);
            return;
        }
        const int first = 3 * piece;
        const Vec3 start = (at(first) + at(first + 1)) / 2.0;
        const Vec3 middle = (at(first + 1) + at(first + 2)) / 2.0;
        const Vec3 end = (at(first + 2) + at(first + 3)) / 2.0;
        line[first + 1] = start;
        line[first + 2] = end;
        line.insert(line.begin() + first + 2,
                    {(start + middle) / 2.0, (start + 2.0 * middle + end) / 4.0, (middle + end) / 2.0});
    });
}

void removeLine(Net& spline, int axis, int index) {
    const bool bezier = spline.basis == Basis::Bezier;
    const int join = (index + 1) / 3 * 3;
    changeLines(spline, axis, [&](Points& line) {
        const auto count = static_cast<int>(line.size());
        int first = bezier ? join - 1 : index;
        if (bezier && spline.closed && join % count == 0) { // The first join goes, so the curve starts at the next.
            std::ranges::rotate(line, line.begin() + std::min(3, count - 1));
            first = count - 4;
        }
        const auto from = line.begin() + std::clamp(first, 0, count - strideOf(spline.basis));
        line.erase(from, from + strideOf(spline.basis));
    });
}

void extendCurve(Net& curve, const Vec3& to) {
    Points& points = curve.points;
    const Vec3 last = points.back();
    if (curve.basis == Basis::Bezier && !curve.closed) {
        const Vec3 handle = 2.0 * last - points.end()[-2];
        points.insert(points.end(), {handle, glm::mix(to, handle, 0.4), to});
    } else if (curve.basis == Basis::Bezier) {
        const Vec3 way = (last - points.end()[-2]) / 4.0;
        points.insert(points.end() - 1, {to - way, to, to + way});
    } else {
        points.push_back(to);
    }
    curve.columns = static_cast<int>(points.size());
}

} // namespace corbel
