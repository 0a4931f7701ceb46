// Lays a prop's triangles out flat, for a lightmap. Each chart is a smooth piece that faces about one way, seen from
// that side. Its outermost texels lie on its edges, so charts need no room between them.
#pragma once

#include "geometry/triangle_mesh.h"

namespace corbel {

/// A model with more is lit by probes.
inline constexpr int chartedTriangleLimit = 20000;

struct ChartedMesh {
    /// The same triangles in the same order, with light points. A vertex that charts share is there once for each.
    TriangleMesh mesh;
    glm::ivec2 page;       ///< Its width and height in texels.
    bool isClosed = false; ///< No triangle can be seen from behind.
};

/// `texelsPerUnit` is for each axis of the mesh's own space. A mesh that would not fit a page gets fewer.
/// Nothing if it falls into too many pieces.
std::optional<ChartedMesh> chartsOf(const TriangleMesh& mesh, const Vec3& texelsPerUnit);

} // namespace corbel
