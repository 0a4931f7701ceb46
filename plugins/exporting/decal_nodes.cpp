// A decal becomes a blended mesh that floats just over the faces that it lies on, and shares their light.
#include "exporting/tree_draft.h"
#include "scene/decal_mesh.h"

#include <numeric>

namespace corbel::exporting {

void describeDecal(TreeDraft& draft, Node& node) {
    constexpr float lift = 0.004F; // Over any coat.
    const World& world = draft.world;
    const auto* decal = world.find<Decal>(node.id);
    if (!decal) {
        return;
    }
    Material material = draft.materialOfFaces(decal->material);
    material.blends = true;
    material.vertexColours = true;
    Mesh mesh{.key = node.key, .name = node.name, .isLit = !draft.tree.sheet.empty()};
    const glm::mat4 intoNode(glm::inverse(node.frame));
    for (const CellPos cluster : clustersOf(world.cellsUnder(decal->bounds()).grown(1).intersected(world.bounds()))) {
        const ClusterMesh* under = draft.scene.meshes().mesh(world.clusterIndex(cluster)).get();
        if (!under) {
            continue;
        }
        const Sheet::Entry* entry = draft.tree.sheet.find(draft.scene.baked().page(world.clusterIndex(cluster)).get());
        const std::vector<MeshVertex> corners = decalMeshOn(*decal, *under);
        std::vector<std::uint32_t> indices(corners.size());
        std::iota(indices.begin(), indices.end(), 0);
        mesh.pieceOf(material).add(indices, [&](std::uint32_t index) {
            const MeshVertex& corner = corners[index];
            return Vertex{.position = intoNode * glm::vec4(corner.position + corner.normal * lift, 1),
                          .normal = glm::mat3(intoNode) * corner.normal,
                          .tangent = {glm::mat3(intoNode) * glm::vec3(corner.tangent), corner.tangent.w},
                          .uv = corner.texture,
                          .secondUv = entry ? draft.pointOnSheet(*entry, corner.texel) : glm::vec2(),
                          .colour = {1, 1, 1, corner.cover}};
        });
    }
    node.scale = Vec3(1);
    node.mesh = mesh.empty() ? nullptr : std::make_shared<Mesh>(std::move(mesh));
}

} // namespace corbel::exporting
