#pragma once
// Finds the triangle of a mesh that a ray meets, and tests only a few of them.

#include "core/box_tree.h"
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
    Vec3 corner(int index) const { return mesh_.positions[mesh_.indices[index]]; }

    const TriangleMesh& mesh_;
    BoxTree tree_;
};

} // namespace corbel
