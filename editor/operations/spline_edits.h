#pragma once
// Making and reshaping splines.

#include "world/net.h"

namespace corbel {

/// What startingSpline() can make.
QStringList startingShapes();
/// It fills a box that stands on `feet`. A sheet or a curve lies at its top.
Net startingSpline(const QString& shape, Basis basis, const Vec3& feet, const Vec3& size);

/// Points that coincide with these go along, and so, where joins are kept smooth, do the handles beside them.
void movePoints(Net& spline, const std::vector<int>& indices, const Vec3& by);
/// Puts each join of Bezier pieces midway between its handles.
void smoothJoins(Net& spline);

/// Adds points after the one at `index` along an axis. A Bezier piece is cut in two, which keeps its shape.
void insertLine(Net& spline, int axis, int index);
/// Of Bezier pieces, the nearest join goes with its handles.
void removeLine(Net& spline, int axis, int index);
/// Has a curve go on to a point.
void extendCurve(Net& curve, const Vec3& to);

} // namespace corbel
