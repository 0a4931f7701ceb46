#include "geometry/triangle_mesh.h"

#include "assets/figures.h"

namespace corbel {

std::vector<glm::vec3> TriangleMesh::corners(const glm::dmat4& matrix) const {
    const bool mirrors = glm::determinant(glm::dmat3(matrix)) < 0;
    std::vector<glm::vec3> all;
    all.reserve(indices.size());
    for (const std::uint32_t index : indices) {
        all.emplace_back(matrix * glm::dvec4(positions[index], 1));
        if (mirrors && all.size() % 3 == 0) {
            std::swap(all.back(), all[all.size() - 2]);
        }
    }
    return all;
}

TriangleMesh meshOf(const Model& model, const QString& name, const Skin& skin) {
    const ModelContent& content = model.content();
    TriangleMesh mesh{.positions = model.points(skin), .indices = content.indices};
    const std::vector<MorphOffset> offsets = morphOffsetsOf(content, skin);
    for (std::size_t index = 0; index < content.vertices.size(); ++index) {
        const ModelVertex& vertex = content.vertices[index];
        const glm::mat3 turn = glm::transpose(glm::inverse(glm::mat3(vertexMatrixOf(content, skin, index))));
        mesh.normals.push_back(turn * (vertex.normal + (offsets.empty() ? glm::vec3() : offsets[index].normal)));
        mesh.texturePoints.push_back(vertex.uv);
    }
    for (std::size_t last = 2; last < mesh.indices.size(); last += 3) {
        const glm::mat3 axes(skin.joints[content.vertices[mesh.indices[last]].joints[0]]);
        if (glm::determinant(axes) < 0) {
            std::swap(mesh.indices[last], mesh.indices[last - 1]);
        }
    }
    for (const ModelPart& part : content.parts) {
        mesh.parts.push_back({.firstIndex = part.firstIndex,
                              .indexCount = part.indexCount,
                              .material = materialOf(model, name, part),
                              .colour = part.colour});
    }
    return mesh;
}

TriangleMesh meshOf(FigureKind kind) {
    TriangleMesh mesh;
    for (const FigureVertex& vertex : figureMesh(kind)) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()));
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.normal);
        mesh.texturePoints.emplace_back();
    }
    mesh.parts.push_back({.indexCount = static_cast<int>(mesh.indices.size())});
    return mesh;
}

} // namespace corbel
