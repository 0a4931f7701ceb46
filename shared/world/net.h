#pragma once
// A net of control points. With one row it is a curve, and with more a patch.

#include "core/result.h"
#include "core/value.h"

namespace corbel {

inline constexpr int netSideLimit = 256;
inline constexpr int curvePointLimit = 1024;

/// Both are cubic. Bezier pieces share their end points; the B-spline is uniform.
enum class Basis { Bezier, BSpline };
enum class Sweep { None, Pipe, Rail };

struct Net {
    Basis basis = Basis::Bezier;
    int columns = 4;
    std::vector<Vec3> points; ///< Row by row, so U varies fastest.
    bool closed = false;      ///< Of a curve: its last point leads on to its first.
    bool smooth = false;      ///< Edits keep the joins of Bezier pieces smooth.
    int tessellation = 8;     ///< Segments to a piece, each way.
    Sweep sweep = Sweep::None;
    double radius = 0.1;
    double textureScale = 1;

    int rows() const { return static_cast<int>(points.size()) / columns; }
    bool isCurve() const { return rows() == 1; }
    /// Whether it is a patch, or a curve that is swept.
    bool hasSurface() const { return !isCurve() || sweep != Sweep::None; }
    /// Along U for axis 0, and along V for 1.
    int count(int axis) const { return axis == 0 ? columns : rows(); }
    bool operator==(const Net&) const = default;
};

/// Refuses a number of points that the basis cannot use along one direction.
Result<> checkPointCount(Basis basis, int count, bool closed);
/// Everything that evaluates a net takes this for granted.
Result<> checkNet(const Net& net);

/// From and to x, y and z in turn.
std::vector<Vec3> pointsOf(const Value& numbers);
List numbersOf(const std::vector<Vec3>& points);

} // namespace corbel
