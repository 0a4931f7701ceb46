// The second half of meshing a cluster: triangles with no T-junctions. Wherever a corner of one face lies on an edge
// of another, the edge gets a vertex there too, so the two are rasterised alike and no pixel falls between them.
#pragma once

#include "geometry/atlas.h"
#include "geometry/face_merger.h"

#include <memory>

namespace corbel {

struct MeshVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 texture;
    glm::vec2 lumel; ///< Texels of the cluster's draft page.
    glm::vec2 texel; ///< Texels of its baked page.
    /// How fast the texture's u grows along each axis. The fourth number is -1 where the texture is mirrored.
    glm::vec4 tangent;
};

struct MeshBatch {
    MaterialId material = 0;
    bool sky = false;
    int firstIndex = 0;
    int indexCount = 0;
    Box bounds;
};

struct ClusterMesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshBatch> batches;
    Box bounds;
    std::shared_ptr<const Atlas> atlas; ///< Null at density 0.
    std::vector<std::uint32_t> chartOfTriangle;
};

/// `nearby` holds the corners of other clusters' faces that lie on this cluster's border.
ClusterMesh triangulate(const World& world, CellPos cluster, const std::vector<MergedFace>& faces,
                        const std::vector<Vec3>& nearby, double density);

} // namespace corbel
