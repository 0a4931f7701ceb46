// The second half of meshing a cluster: triangles with no T-junctions. Wherever a corner of one face lies on an edge
// of another, the edge gets a vertex there too, so the two are rasterised alike and no pixel falls between them.
#pragma once

#include "geometry/atlas.h"
#include "geometry/face_cutter.h"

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
    float cover = 1; ///< How much of what lies under it a coat hides here.
};

struct MeshBatch {
    /// The indices from this one on, up to the next share's, are those of one object.
    struct Share {
        ObjectId owner = 0;
        int firstIndex = 0;
    };

    MaterialRef material;
    bool sky = false;
    int firstIndex = 0;
    int indexCount = 0;
    Box bounds;
    std::vector<Share> shares; ///< Empty for the faces of cells.
};

/// A face with draft light of its own. See lumel_layout.h.
struct Detail {
    Chart chart; ///< Its texels are on the draft page.
    /// For a face of cells: the box around all of it, before it was cut. Empty for masonry.
    Box wholeFace;
};

struct ClusterMesh {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshBatch> batches; ///< That of the sky is the last.
    /// They lie over those, from the lowest up, and their indices come after all others.
    std::vector<MeshBatch> coats;
    std::vector<Detail> details;
    glm::ivec2 draftPage; ///< Its width and height, if there are details.
    Box bounds;
    std::shared_ptr<const Atlas> atlas;         ///< Null at density 0.
    std::vector<std::uint32_t> chartOfTriangle; ///< None for those of coats.
};

/// `nearby` holds the corners of other clusters' faces that lie on this cluster's border.
ClusterMesh triangulate(const World& world, CellPos cluster, ClusterFaces faces, const std::vector<Vec3>& nearby,
                        double density);

} // namespace corbel
