#pragma once
// Points and derivatives of splines. resources/shaders/spline.glsl does the same on the GPU.

#include "world/net.h"

namespace corbel {

/// The number of cubic pieces along an axis. A curve has one along V.
int piecesOf(const Net& spline, int axis);
/// Segments to a piece: its tessellation, less if that would make too many.
int stepsOf(const Net& spline, int axis);
/// How far apart the first control points of two pieces in a row are.
inline int strideOf(Basis basis) {
    return basis == Basis::Bezier ? 3 : 1;
}

struct SplinePoint {
    Vec3 position;
    Vec3 alongU; ///< Derivatives by the parameters of one piece.
    Vec3 alongV;
};

/// `u` and `v` run from 0 to 1 over the whole spline.
SplinePoint evaluate(const Net& spline, double u, double v = 0);
/// Up, for a sheet whose U runs along X and V along Z. At a pole it is that of the surface just beside it.
Vec3 normalAt(const Net& spline, double u, double v);
/// Around its control points, which hold all of it.
Box hullOf(const Net& spline);

/// Distances along one axis of a spline, at evenly spaced parameters.
struct Ruler {
    /// For a patch, the mean over a few lines across it.
    Ruler(const Net& spline, int axis, int marksToAPiece);

    double length() const { return marks.back(); }
    double distanceAt(double parameter) const;
    double parameterAt(double distance) const;

    std::vector<double> marks;
};

} // namespace corbel
