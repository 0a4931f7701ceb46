#pragma once
// Nested boxes around a mesh's triangles, so that a ray tests only a few of them.

#include "geometry/triangle_mesh.h"

namespace corbel {

class TriangleTree {
public:
    struct Hit {
        double distance = 0; ///< In lengths of the ray's direction, which may be any.
        int firstIndex = 0;  ///< Of the triangle, among the mesh's indices.
    };

    /// The mesh must outlast it.
    explicit TriangleTree(const TriangleMesh& mesh);

    /// The nearest within `reach`, from either side.
    std::optional<Hit> castRay(const Ray& ray, double reach) const;

private:
    struct Node {
        Box bounds;
        int first = 0; ///< Its stretch of `triangles_`.
        int end = 0;
        int children = 0; ///< The first of two in a row, or 0 for a leaf.
    };

    Vec3 corner(int firstIndex, int which) const { return mesh_.positions[mesh_.indices[firstIndex + which]]; }

    const TriangleMesh& mesh_;
    std::vector<int> triangles_; ///< The first index of each.
    std::vector<Node> nodes_;
};

} // namespace corbel
