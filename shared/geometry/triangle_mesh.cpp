#include "geometry/triangle_mesh.h"

#include "assets/figures.h"
#include "assets/models/box_model.h"
#include "world/masonry/block.h"

#include <numeric>
#include <set>
#include <span>

namespace corbel {

namespace {

/// The points that stand out farthest in each of many directions. A hull around these is quick to make and to walk on,
/// and misses a sphere by 3% of its radius.
std::vector<Vec3> outermostPoints(const std::vector<glm::vec3>& points, const std::set<std::uint32_t>& indices) {
    constexpr int reach = 2;
    std::set<std::uint32_t> outermost;
    for (int code = 0; code < 125; ++code) {
        const glm::vec3 way = glm::vec3(code % 5, code / 5 % 5, code / 25) - float{reach};
        outermost.insert(
            std::ranges::max(indices, {}, [&](std::uint32_t index) { return glm::dot(points[index], way); }));
    }
    constexpr std::size_t fewPoints = 128;
    const std::set<std::uint32_t>& taken = indices.size() <= fewPoints ? indices : outermost;
    std::vector<Vec3> corners;
    for (const std::uint32_t index : taken) {
        if (std::ranges::count(corners, Vec3(points[index])) == 0) {
            corners.emplace_back(points[index]);
        }
    }
    return corners;
}

/// What is flat has no hull, and stands for itself.
void addHull(TriangleMesh& mesh, const std::vector<std::uint32_t>& indices) {
    if (indices.empty()) {
        return;
    }
    const std::vector<Polygon> faces = hullAround(outermostPoints(mesh.positions, {indices.begin(), indices.end()}));
    if (faces.empty()) {
        mesh.indices.insert(mesh.indices.end(), indices.begin(), indices.end());
    }
    for (const Polygon& face : faces) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), face.begin(), face.end());
        for (std::uint32_t corner = 2; corner < face.size(); ++corner) {
            mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
        }
    }
}

} // namespace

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

void addOutwardIndices(const ModelContent& content, const Skin& skin, const Submesh& submesh,
                       std::vector<std::uint32_t>& to) {
    for (int first = submesh.firstIndex; first < submesh.firstIndex + submesh.indexCount; first += 3) {
        const std::span corners = std::span(content.indices).subspan(first, 3);
        const bool mirrors = glm::determinant(glm::mat3(skin.joints[content.vertices[corners[2]].joints[0]])) < 0;
        to.insert(to.end(), {corners[0], corners[mirrors ? 2 : 1], corners[mirrors ? 1 : 2]});
    }
}

TriangleMesh meshOf(const Model& model, const QString& name, const Skin& skin) {
    const ModelContent& content = model.content();
    TriangleMesh mesh{.positions = model.points(skin), .paints = content.paints};
    const std::vector<MorphOffset> offsets = morphOffsetsOf(content, skin);
    for (std::size_t index = 0; index < content.vertices.size(); ++index) {
        const ModelVertex& vertex = content.vertices[index];
        const glm::mat3 axes(vertexMatrixOf(content, skin, index));
        const glm::mat3 turn = glm::transpose(glm::inverse(axes));
        mesh.tangents.emplace_back(axes * glm::vec3(vertex.tangent),
                                   vertex.tangent.w * glm::sign(glm::determinant(axes)));
        mesh.normals.push_back(turn * (vertex.normal + (offsets.empty() ? glm::vec3() : offsets[index].normal)));
        mesh.texturePoints.push_back(vertex.uv);
    }
    int lastPart = -1;
    for (std::size_t index = 0; index < model.submeshes().size(); ++index) {
        const Submesh& submesh = model.submeshes()[index];
        if (!model.shows(index)) {
            continue;
        }
        if (std::exchange(lastPart, submesh.part) != submesh.part) {
            const ModelPart& part = content.parts[submesh.part];
            mesh.parts.push_back({.firstIndex = static_cast<int>(mesh.indices.size()),
                                  .material = materialOf(model, name, part),
                                  .own = ownMaterialOf(model, name, part),
                                  .modelPart = submesh.part});
        }
        addOutwardIndices(content, skin, submesh, mesh.indices);
        mesh.parts.back().indexCount += submesh.indexCount;
    }
    return mesh;
}

TriangleMesh collisionMeshOf(const Model& model, const Skin& skin) {
    const Collision collision = model.edits().collision;
    TriangleMesh mesh;
    if (collision == Collision::Box) {
        mesh.positions = boxTriangles(model.restBounds(), glm::dmat4(1));
        mesh.indices.resize(mesh.positions.size());
        std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
    }
    if (collision == Collision::None || collision == Collision::Box) {
        return mesh;
    }
    mesh.positions = model.points(skin);
    std::map<QString, std::vector<std::uint32_t>> hulls;
    for (std::size_t index = 0; index < model.submeshes().size(); ++index) {
        const Submesh& submesh = model.submeshes()[index];
        const SubmeshRole role(submesh.name);
        if (collision == Collision::Nodes && role.collides) {
            addOutwardIndices(model.content(), skin, submesh, role.isConvex ? hulls[submesh.name] : mesh.indices);
        } else if (collision != Collision::Nodes && model.shows(index)) {
            addOutwardIndices(model.content(), skin, submesh,
                              collision == Collision::Convex ? hulls[{}] : mesh.indices);
        }
    }
    for (const auto& [name, indices] : hulls) {
        addHull(mesh, indices);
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
