#include "scene/decal_mesh.h"

namespace corbel {
namespace {

MeshVertex vertexBetween(const MeshVertex& from, const MeshVertex& to, float share) {
    return {.position = glm::mix(from.position, to.position, share),
            .normal = glm::mix(from.normal, to.normal, share),
            .lumel = glm::mix(from.lumel, to.lumel, share),
            .texel = glm::mix(from.texel, to.texel, share)};
}

/// The part of a convex polygon that lies no farther than `reach` from `middle` along `way`.
std::vector<MeshVertex> cutAt(const std::vector<MeshVertex>& polygon, const Vec3& middle, const Vec3& way,
                              double reach) {
    const auto beyond = [&](const MeshVertex& vertex) { return glm::dot(Vec3(vertex.position) - middle, way) - reach; };
    std::vector<MeshVertex> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const MeshVertex& from = polygon[index];
        const MeshVertex& to = polygon[(index + 1) % polygon.size()];
        if (beyond(from) <= 0) {
            kept.push_back(from);
        }
        if (beyond(from) * beyond(to) < 0) {
            kept.push_back(vertexBetween(from, to, static_cast<float>(beyond(from) / (beyond(from) - beyond(to)))));
        }
    }
    return kept;
}

} // namespace

std::vector<MeshVertex> decalMeshOn(const Decal& decal, const ClusterMesh& mesh) {
    const glm::dmat3 axes = decal.axes();
    const Vec3 half = decal.box().max;
    const Box bounds = decal.bounds();
    const auto dress = [&](MeshVertex vertex) {
        const Vec3 own = (Vec3(vertex.position) - decal.position) * axes / half;
        const Vec3 normal = glm::normalize(vertex.normal);
        vertex.texture = Vec2(1 + own.x, 1 - own.y) / 2.0;
        vertex.tangent = glm::vec4((axes[0] - normal * glm::dot(axes[0], normal)) / decal.width, 1);
        vertex.cover = static_cast<float>(decal.opacity * glm::smoothstep(0.15, 0.45, glm::dot(normal, axes[2])));
        return vertex;
    };

    std::vector<MeshVertex> triangles;
    for (const MeshBatch& batch : mesh.batches) {
        if (batch.sky || !batch.bounds.overlaps(bounds)) {
            continue;
        }
        for (int first = batch.firstIndex; first < batch.firstIndex + batch.indexCount; first += 3) {
            std::vector<MeshVertex> polygon;
            for (const std::uint32_t index : std::span(mesh.indices).subspan(first, 3)) {
                polygon.push_back(mesh.vertices[index]);
            }
            if (glm::dot(Vec3(polygon[0].normal), axes[2]) < 0.1) {
                continue;
            }
            for (int axis = 0; axis < 3; ++axis) {
                polygon = cutAt(polygon, decal.position, axes[axis], half[axis]);
                polygon = cutAt(polygon, decal.position, -axes[axis], half[axis]);
            }
            for (std::size_t last = 2; last < polygon.size(); ++last) {
                triangles.insert(triangles.end(), {dress(polygon[0]), dress(polygon[last - 1]), dress(polygon[last])});
            }
        }
    }
    return triangles;
}

} // namespace corbel
