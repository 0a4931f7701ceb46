#pragma once
// Outlines on the ground: closed rings of points, each an X and a Z.

#include "core/geometry.h"

#include <QList>
#include <vector>

namespace corbel {

using Outline = std::vector<Vec2>;

/// A quarter turn to the left, as seen from above.
inline Vec2 leftOf(const Vec2& way) {
    return {way.y, -way.x};
}

/// Anticlockwise, as seen from above.
Vec2 turnedOnGround(const Vec2& way, double radians);
/// Radians to the left, from one direction to the other.
double turnBetween(const Vec2& from, const Vec2& to);

/// Positive if it runs anticlockwise as seen from above, with its inside on the left.
double signedAreaOf(const Outline& outline);
/// Around the points, anticlockwise and with no corner in the middle of a side.
Outline convexOutline(std::vector<Vec2> points);
bool crossesItself(const Outline& outline);
/// Convex, anticlockwise outlines that together cover it. It must not cross itself.
std::vector<Outline> convexPartsOf(Outline outline);

/// From and to a flat list of X Z. A number that is left over is dropped.
std::vector<Vec2> spotsOf(const QList<double>& numbers);
QList<double> numbersOfSpots(const std::vector<Vec2>& spots);

/// The chords that an arc needs to stay within `tolerance` metres of its true curve, up to 512 for a whole circle.
int chordsFor(double radius, double radians, double tolerance);

} // namespace corbel
