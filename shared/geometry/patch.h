#pragma once
// A spline that has a surface, with what drawing, lighting and collision need of it.

#include "geometry/spline_math.h"
#include "geometry/triangle_mesh.h"
#include "world/net.h"

namespace corbel {

inline constexpr int rulerMarks = 8; ///< To a piece.

struct Patch {
    /// The net must have a surface.
    static std::shared_ptr<const Patch> of(const Net& spline);

    Net source;
    Net net; ///< The same, or the surface that a curve is swept into.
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
    /// In the level. It has one part, with no material.
    TriangleMesh mesh() const;
    /// Equal for equal triangles.
    std::uint64_t shape() const;
};

/// The Bezier net of a curve's pipe or rail.
Net sweptNet(const Net& curve);

} // namespace corbel
