#pragma once
// A spline that has a surface, with what drawing, lighting and collision need of it.

#include "geometry/spline_math.h"
#include "world/spline.h"
#include "world/world.h"

namespace corbel {

inline constexpr int rulerMarks = 8; ///< To a piece.

struct Patch {
    /// Null for a curve that is not swept.
    static std::shared_ptr<const Patch> of(const Spline& spline);

    Spline source;
    Spline net; ///< The same, or the surface that a curve is swept into.
    Box bounds;
    std::array<Ruler, 2> rulers;
    /// How often the texture repeats along U and V: a whole number of times where the surface closes.
    Vec2 repeats;

    /// Segments along U and V.
    glm::ivec2 segments() const;
    /// The corners of those, row by row.
    std::vector<Vec3> grid() const;
    /// Three to a triangle, anticlockwise from the side that its normals are on.
    std::vector<std::uint32_t> indices() const;
    std::vector<glm::vec3> triangles() const;
    /// Equal for equal triangles.
    std::uint64_t shape() const;
};

using Patches = std::map<ObjectId, std::shared_ptr<const Patch>>;
/// Those of `old` that are still as they were are kept.
Patches patchesOf(const World& world, const Patches& old = {});

/// The Bezier net of a curve's pipe or rail.
Spline sweptNet(const Spline& curve);
/// The distance along a ray to a net.
std::optional<double> intersectNet(const Ray& ray, const Spline& net);

} // namespace corbel
