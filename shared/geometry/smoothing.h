// Tells ramps from curves, and gives curves the normals that make them shade smoothly. Both look at a cell's
// eight neighbours and no farther.
#pragma once

#include "world/spans.h"

namespace corbel {

/// A floor or a ceiling at some cell.
struct FlatRef {
    CellPos pos;
    bool ceiling = false;
};

/// Whether a sloped plane runs on into a neighbour in each direction that it slopes, as a ramp does and an arch does
/// not.
bool isStraightSlope(const World& world, const FlatRef& flat, const Corners& heights);

/// Whether a plane slopes along one axis, and the cells around it repeat along the other, as in a barrel vault. Its
/// normals then do not change along that axis.
bool isExtruded(const World& world, CellPos pos, const Corners& heights);

/// The normal at a grid point of a face whose own normal is `own`: the mean over the faces that meet there without
/// a crease, or that of a level face among them, so that a curve blends into it.
Vec3 smoothNormal(const World& world, const FlatRef& corner, Mm height, const Vec3& own);

} // namespace corbel
