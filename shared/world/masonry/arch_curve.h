#pragma once
// The curves that arches, vaults, domes and the heads of windows follow.

#include "core/geometry.h"

#include <vector>

namespace corbel {

enum class Profile { Round, Pointed, Segmental, Octagonal };

/// From 1 at the crown, where `offset` is 0, to 0 at the springing, where it is 1 or -1.
double profileHeight(Profile profile, double offset);

/// A point of such a curve.
struct ArchPoint {
    Vec2 place;    ///< Its offset and its height, both up to 1.
    Vec2 normal;   ///< Away from the air under the arch, in the same units.
    double length; ///< Metres along the curve from the springing.
};

/// One straight piece of it. Two pieces meet at a crease if their normals differ there.
using ArchChord = std::array<ArchPoint, 2>;

/// From the springing at offset 1 up to the crown, within 1.5 mm of a curve that is `size` metres in half span and
/// in rise.
std::vector<ArchChord> halfArch(Profile profile, const Vec2& size);
/// The same, and on down to the other springing. The lengths of both halves count from their own.
std::vector<ArchChord> wholeArch(Profile profile, const Vec2& size);

} // namespace corbel
