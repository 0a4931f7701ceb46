// Triangles with their materials, as every engine takes them.
#pragma once

#include "geometry/triangle_mesh.h"

#include <functional>

namespace corbel::exporting {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal{0, 1, 0};
    glm::vec4 tangent; ///< As glTF has it.
    glm::vec2 uv;
    glm::vec2 secondUv; ///< On a piece that is lit, its place on the lightmap.
    glm::vec4 colour{1};
};

/// The triangles of one material, anticlockwise from the front.
struct Piece {
    Material material; ///< With all its maps named. Its `vertexColours` says whether those count.
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Takes only the vertices that these indices use.
    void add(std::span<const std::uint32_t> sourceIndices, const std::function<Vertex(std::uint32_t)>& vertexAt);
};

struct Mesh {
    QString key; ///< The same in every export of what it is made from.
    QString name;
    bool isLit = false;
    std::vector<Piece> pieces;

    /// That of this material, which is added if there is none.
    Piece& pieceOf(const Material& material);
    bool empty() const;
};

/// Three points to a triangle, anticlockwise from the front.
using Soup = std::vector<glm::vec3>;

/// With its normal of unit length, and its tangent too and at right angles to that.
Vertex squared(Vertex vertex);

Vertex vertexOf(const TriangleMesh& mesh, std::uint32_t index);

/// For a piece whose vertices came with none.
void findTangents(Piece& piece);

} // namespace corbel::exporting
