#include "reading.h"

#include "core/hash.h"
#include "core/text.h"

#include <QBuffer>
#include <QImage>

#include <bit>

namespace corbel::assimp {

namespace {

/// The heaviest weights of a vertex, in order.
struct Influences {
    std::array<float, weightsPerVertex> weights{};
    std::array<std::uint16_t, weightsPerVertex> joints{};

    bool operator==(const Influences&) const = default;

    /// Returns whether one had to be dropped.
    bool add(int joint, float weight) {
        auto carried = static_cast<std::uint16_t>(joint);
        for (int slot = 0; slot < weightsPerVertex && weight > 0; ++slot) {
            if (weight > weights[slot]) {
                std::swap(weight, weights[slot]);
                std::swap(carried, joints[slot]);
            }
        }
        return weight > 0;
    }

    /// Files do not always make them add up to one.
    void writeTo(ModelVertex& vertex) const {
        const float sum = std::reduce(weights.begin(), weights.end());
        int left = fullWeight;
        for (int slot = weightsPerVertex - 1; slot >= 0; --slot) {
            vertex.weights[slot] =
                static_cast<std::uint16_t>(slot == 0 ? left : static_cast<int>(weights[slot] / sum * fullWeight));
            left -= vertex.weights[slot];
        }
        vertex.joints = joints;
    }
};

/// Assimp gives most formats a vertex of its own for each corner of each face. This gives for each vertex the first
/// that is just like it.
std::vector<unsigned> findTwins(const aiMesh& mesh, const std::vector<Influences>& influences) {
    const aiVector3D* uvs = mesh.mTextureCoords[0];
    const auto alike = [&](unsigned a, unsigned b) {
        return mesh.mVertices[a] == mesh.mVertices[b] && (!mesh.mNormals || mesh.mNormals[a] == mesh.mNormals[b]) &&
               (!uvs || uvs[a] == uvs[b]) && (influences.empty() || influences[a] == influences[b]);
    };
    const auto bits = [](const aiVector3D& vector) {
        return std::bit_cast<std::int64_t>(std::array{vector.x, vector.y}) +
               std::bit_cast<std::int32_t>(vector.z) * std::int64_t{1000003};
    };
    constexpr unsigned free = ~0U;
    std::vector<unsigned> slots(std::bit_ceil(mesh.mNumVertices + mesh.mNumVertices / 4 + 1), free);
    std::vector<unsigned> twins(mesh.mNumVertices);
    for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
        std::size_t slot =
            hashOf({bits(mesh.mVertices[index]) ^ (uvs ? bits(uvs[index]) >> 7 : 0)}) & (slots.size() - 1);
        while (slots[slot] != free && !alike(slots[slot], index)) {
            slot = (slot + 1) & (slots.size() - 1);
        }
        slots[slot] = std::min(slots[slot], index);
        twins[index] = slots[slot];
    }
    return twins;
}

/// The corners of a face's triangles. A quad that is not convex is split from its inner corner.
std::span<const int> trianglesOf(const aiMesh& mesh, std::span<const unsigned> corners) {
    static constexpr std::array<int, 12> both{0, 1, 2, 0, 2, 3, 1, 2, 3, 1, 3, 0};
    if (corners.size() == 3) {
        return std::span(both).first(3);
    }
    const auto from = [&](int corner) { return toGlm(mesh.mVertices[corners[corner]] - mesh.mVertices[corners[0]]); };
    return std::span(both).subspan(glm::dot(glm::cross(from(1), from(2)), glm::cross(from(2), from(3))) >= 0 ? 0 : 6,
                                   6);
}

bool isSurface(const aiFace& face) {
    return face.mNumIndices == 3 || face.mNumIndices == 4;
}

void addTangents(ModelContent& content) {
    std::vector<glm::mat2x3> sums(content.vertices.size(), glm::mat2x3(0));
    for (std::size_t first = 0; first < content.indices.size(); first += 3) {
        const auto corner = [&](int index) -> const ModelVertex& {
            return content.vertices[content.indices[first + index]];
        };
        const glm::mat2x3 edges(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        const glm::mat2 steps(corner(1).uv - corner(0).uv, corner(2).uv - corner(0).uv);
        const glm::mat2 adjugate(steps[1].y, -steps[0].y, -steps[1].x, steps[0].x);
        for (int index = 0; index < 3; ++index) {
            sums[content.indices[first + index]] += edges * adjugate * glm::sign(glm::determinant(steps));
        }
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
        ModelVertex& vertex = content.vertices[index];
        const glm::vec3 along = sums[index][0] - vertex.normal * glm::dot(vertex.normal, sums[index][0]);
        vertex.tangent = {glm::length(along) > 1e-18F ? glm::normalize(along) : glm::vec3(1, 0, 0),
                          glm::dot(glm::cross(vertex.normal, along), sums[index][1]) > 0 ? -1 : 1};
    }
}

QByteArray bytesOf(const aiTexture& texture) {
    if (texture.mHeight == 0) { // It is a file, as long as its width says.
        return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
    }
    QBuffer png;
    QImage(reinterpret_cast<const uchar*>(texture.pcData), static_cast<int>(texture.mWidth),
           static_cast<int>(texture.mHeight), QImage::Format_ARGB32)
        .save(&png, "PNG");
    return png.data();
}

class MeshReader {
public:
    MeshReader(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model)
        : scene_(scene), skeleton_(skeleton), format_(format), model_(model), content_(model.content) {}

    void addPart(unsigned materialIndex) {
        const aiMaterial& material = *scene_.mMaterials[materialIndex];
        aiString name;
        aiColor3D colour(0.8F, 0.8F, 0.8F);
        material.Get(AI_MATKEY_NAME, name);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        if (colour.IsBlack()) { // Maya writes that for a physical material.
            material.Get(AI_MATKEY_BASE_COLOR, colour);
        }
        content_.parts.push_back({QString::fromUtf8(name.C_Str()),
                                  {colour.r, colour.g, colour.b},
                                  {},
                                  static_cast<int>(content_.indices.size())});
        // Arnold, Stingray and Max's physical materials have only the second of each pair.
        addTexture(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}, false);
        addTexture(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}, true);
        note(std::ranges::any_of(std::array{aiTextureType_SPECULAR, aiTextureType_EMISSIVE, aiTextureType_OPACITY,
                                            aiTextureType_HEIGHT},
                                 [&](aiTextureType type) { return material.GetTextureCount(type) > 0; }),
             Text::tr("Textures other than colour and normal maps were left out."));
    }

    void addMesh(const aiMesh& mesh, int bone) {
        const std::vector<Influences> influences =
            influencesOf(mesh, offsetCorrection(*skeleton_.bones[bone].chain.back(), format_));
        std::vector<unsigned> placed = findTwins(mesh, influences);
        std::optional<Influences> rigid; // A vertex with no weight follows its mesh's node.
        for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
            if (placed[index] != index) {
                placed[index] = placed[placed[index]];
                continue;
            }
            const bool weighted = !influences.empty() && influences[index].weights[0] > 0;
            if (!weighted && !rigid) {
                rigid.emplace().add(jointOf({skeleton_.bones[bone].geometry, bone}), 1);
            }
            placed[index] = static_cast<unsigned>(content_.vertices.size());
            ModelVertex& vertex = content_.vertices.emplace_back(ModelVertex{
                toGlm(mesh.mVertices[index]), mesh.mNormals ? toGlm(mesh.mNormals[index]) : glm::vec3(0, 1, 0)});
            if (const aiVector3D* uvs = mesh.mTextureCoords[0]) {
                vertex.uv = {uvs[index].x, 1 - uvs[index].y};
            }
            (weighted ? influences[index] : *rigid).writeTo(vertex);
        }
        bool others = false;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span<const unsigned> corners(face.mIndices, face.mNumIndices);
            if (!isSurface(face) || std::ranges::max(corners) >= mesh.mNumVertices) {
                others = true;
                continue;
            }
            for (const int corner : trianglesOf(mesh, corners)) {
                content_.indices.push_back(placed[corners[corner]]);
            }
        }
        content_.parts.back().indexCount = static_cast<int>(content_.indices.size()) - content_.parts.back().firstIndex;
        note(others, Text::tr("Points and lines were left out."));
        note(mesh.mNumAnimMeshes > 0, Text::tr("Blend shapes were left out."));
        note(mesh.HasVertexColors(0), Text::tr("Vertex colours were left out."));
        note(mesh.HasTextureCoords(1), Text::tr("Only the first set of texture coordinates was kept."));
    }

private:
    /// Gives the last part the first of these textures that its material has.
    void addTexture(const aiMaterial& material, std::initializer_list<aiTextureType> types, bool isNormalMap) {
        for (const aiTextureType type : types) {
            aiString path;
            if (material.GetTexture(type, 0, &path) != AI_SUCCESS) {
                continue;
            }
            const aiTexture* embedded = scene_.GetEmbeddedTexture(path.C_Str());
            model_.textures.push_back({.part = static_cast<int>(content_.parts.size()) - 1,
                                       .normalMap = isNormalMap,
                                       .path = QString::fromUtf8(path.C_Str()),
                                       .embedded = embedded ? bytesOf(*embedded) : QByteArray()});
            return;
        }
    }

    void note(bool applies, const QString& sentence) {
        if (applies && !model_.report.contains(sentence)) {
            model_.report.append(sentence);
        }
    }

    int jointOf(const Joint& joint) {
        const auto [first, end] = jointsByBone_.equal_range(joint.bone);
        const auto known =
            std::find_if(first, end, [&](const auto& entry) { return content_.joints[entry.second] == joint; });
        if (known != end) {
            return known->second;
        }
        content_.joints.push_back(joint);
        return jointsByBone_.emplace(joint.bone, content_.joints.size() - 1)->second;
    }

    std::vector<Influences> influencesOf(const aiMesh& mesh, const glm::mat4& correction) {
        std::vector<Influences> influences(mesh.mNumBones > 0 ? mesh.mNumVertices : 0);
        bool dropped = false;
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto found = skeleton_.byName.find(bone->mName.C_Str());
            if (found == skeleton_.byName.end()) {
                note(true, Text::tr("Weights for the missing bone “%1” were left out.")
                               .arg(QString::fromUtf8(bone->mName.C_Str())));
                continue;
            }
            const int joint = jointOf({toGlm(bone->mOffsetMatrix) * correction, found->second});
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                dropped =
                    (weight.mVertexId < influences.size() && influences[weight.mVertexId].add(joint, weight.mWeight)) ||
                    dropped;
            }
        }
        note(dropped, Text::tr("Some vertices had more than %1 weights, and lost the lightest.").arg(weightsPerVertex));
        return influences;
    }

    const aiScene& scene_;
    const Skeleton& skeleton_;
    Format format_;
    ImportedModel& model_;
    ModelContent& content_;
    std::multimap<int, int> jointsByBone_;
};

} // namespace

Result<> readMeshes(const aiScene& scene, const Skeleton& skeleton, Format format, ImportedModel& model) {
    std::map<unsigned, std::vector<std::pair<const aiMesh*, int>>> byMaterial;
    std::int64_t triangles = 0;
    for (int bone = 0; bone < std::ssize(skeleton.bones); ++bone) {
        const aiNode& node = *skeleton.bones[bone].chain.back();
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh* mesh = scene.mMeshes[index];
            const std::int64_t before = triangles;
            for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
                triangles += isSurface(face) ? face.mNumIndices - 2 : 0;
            }
            if (triangles > before) {
                byMaterial[std::min(mesh->mMaterialIndex, scene.mNumMaterials - 1)].emplace_back(mesh, bone);
            } else if (const QString sentence = Text::tr("Points and lines were left out.");
                       !model.report.contains(sentence)) {
                model.report.append(sentence);
            }
        }
    }
    if (triangles > triangleLimit) {
        return fail(Text::tr("It has %1 triangles, and the limit is %2.").arg(triangles).arg(triangleLimit));
    }
    MeshReader reader(scene, skeleton, format, model);
    model.content.indices.reserve(triangles * 3);
    model.content.vertices.reserve(triangles);
    for (const auto& [material, meshes] : byMaterial) {
        reader.addPart(material);
        for (const auto& [mesh, bone] : meshes) {
            reader.addMesh(*mesh, bone);
        }
    }
    addTangents(model.content);
    return {};
}

} // namespace corbel::assimp
