#include "exporting/mesh.h"

#include <unordered_map>

namespace corbel::exporting {
namespace {

glm::vec3 unitOr(const glm::vec3& way, const glm::vec3& otherwise) {
    const double length = glm::length(Vec3(way));
    return length > 1e-20 && std::isfinite(length) ? glm::vec3(Vec3(way) / length) : otherwise;
}

} // namespace

void Piece::add(std::span<const std::uint32_t> sourceIndices, const std::function<Vertex(std::uint32_t)>& vertexAt) {
    std::unordered_map<std::uint32_t, std::uint32_t> numbers;
    for (const std::uint32_t index : sourceIndices) {
        const auto [number, isNew] = numbers.try_emplace(index, static_cast<std::uint32_t>(vertices.size()));
        indices.push_back(number->second);
        if (isNew) {
            vertices.push_back(squared(vertexAt(index)));
        }
    }
}

Piece& Mesh::pieceOf(const Material& material) {
    const auto found = std::ranges::find(pieces, material, &Piece::material);
    return found != pieces.end() ? *found : pieces.emplace_back(Piece{material});
}

bool Mesh::empty() const {
    return std::ranges::all_of(pieces, [](const Piece& piece) { return piece.indices.empty(); });
}

Vertex squared(Vertex vertex) {
    vertex.normal = unitOr(vertex.normal, {0, 1, 0});
    const glm::vec3& normal = vertex.normal;
    const glm::vec3 anyAcross =
        glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0)));
    const glm::vec3 along = unitOr(vertex.tangent, anyAcross);
    const glm::vec3 across = along - normal * glm::dot(along, normal);
    const float side = vertex.tangent.w < 0 ? -1 : 1;
    vertex.tangent = {glm::length(across) > 1e-3F ? glm::normalize(across) : anyAcross, side};
    vertex.colour = glm::clamp(vertex.colour, 0.0F, 1.0F);
    return vertex;
}

Vertex vertexOf(const TriangleMesh& mesh, std::uint32_t index) {
    Vertex vertex{.position = mesh.positions[index], .normal = mesh.normals[index], .uv = mesh.texturePoints[index]};
    if (!mesh.tangents.empty()) {
        vertex.tangent = mesh.tangents[index];
    }
    if (!mesh.paints.empty()) {
        vertex.secondUv = mesh.paints[index].secondUv;
        vertex.colour = mesh.paints[index].colour;
    }
    return vertex;
}

void findTangents(Piece& piece) {
    for (Vertex& vertex : piece.vertices) {
        vertex.tangent = {};
    }
    for (std::size_t first = 0; first < piece.indices.size(); first += 3) {
        Vertex& a = piece.vertices[piece.indices[first]];
        Vertex& b = piece.vertices[piece.indices[first + 1]];
        Vertex& c = piece.vertices[piece.indices[first + 2]];
        // With v running down the image, a triangle that is not mirrored winds clockwise there.
        const auto winding = static_cast<float>(glm::sign(cross(b.uv - a.uv, c.uv - a.uv)));
        const glm::vec3 alongU =
            (b.position - a.position) * (c.uv.y - a.uv.y) - (c.position - a.position) * (b.uv.y - a.uv.y);
        for (Vertex* corner : {&a, &b, &c}) {
            corner->tangent += glm::vec4(alongU * winding, -winding);
        }
    }
    std::ranges::transform(piece.vertices, piece.vertices.begin(), squared);
}

} // namespace corbel::exporting
