#pragma once
// Plain triangles with their materials: the one form in which the baker, collision, ray casts and exporters get a
// model, a patch or a figure.

#include "assets/models/posing.h"
#include "world/figure.h"

namespace corbel {

struct TriangleMesh {
    /// A stretch of the indices that has one material.
    struct Part {
        int firstIndex = 0;
        int indexCount = 0;
        QString material;
        /// What it is made of, unless the world stores a material of that name. Without it, the name is an image's.
        std::optional<Material> own;
        int modelPart = 0; ///< Which of its model's parts it is.
    };

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texturePoints;
    std::vector<VertexPaint> paints; ///< Empty, or one for each vertex.
    /// Where each vertex lies on its baked light, from 0 to 1. Empty for a mesh that gets none of its own.
    std::vector<glm::vec2> lightPoints;
    /// Three to a triangle, anticlockwise from the side that its normals are on.
    std::vector<std::uint32_t> indices;
    std::vector<Part> parts;
    std::vector<glm::vec4> tangents; ///< As a model's vertices have them. Empty for any other mesh.

    /// Three points to a triangle. They stay anticlockwise even if the matrix mirrors them.
    std::vector<glm::vec3> corners(const glm::dmat4& matrix) const;
};

/// The submeshes that it shows, as it is posed, in its own space. `name` is the model's, by which its images are found.
TriangleMesh meshOf(const Model& model, const QString& name, const Skin& skin);
TriangleMesh meshOf(FigureKind kind);

/// Adds those of a submesh. They wind anticlockwise from outside, even where the skin mirrors them.
void addOutwardIndices(const ModelContent& content, const Skin& skin, const Submesh& submesh,
                       std::vector<std::uint32_t>& to);

/// What bodies run into, in the model's own space. It has only positions and indices.
TriangleMesh collisionMeshOf(const Model& model, const Skin& skin);

} // namespace corbel
