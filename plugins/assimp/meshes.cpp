#include "reading.h"

#include "core/text.h"

#include <QBuffer>
#include <QImage>

#include <bit>
#include <cstring>

namespace corbel::assimp {

namespace {

/// The heaviest weights of a vertex, in order.
struct Influences {
    std::array<float, weightsPerVertex> weights{};
    std::array<std::uint16_t, weightsPerVertex> joints{};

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

/// Assimp gives most formats three vertices of their own for each triangle. This keeps one of each that are alike.
class VertexSet {
public:
    VertexSet(std::vector<ModelVertex>& vertices, unsigned most)
        : vertices_(vertices), slots_(std::bit_ceil(2 * most + 2), -1) {}

    std::uint32_t indexOf(const ModelVertex& vertex) {
        for (std::size_t slot = qHashBits(&vertex.position, 24, qHashBits(&vertex.uv, 8));; ++slot) {
            int& index = slots_[slot & (slots_.size() - 1)];
            if (index < 0) {
                index = static_cast<int>(vertices_.size());
                vertices_.push_back(vertex);
                return index;
            }
            const ModelVertex& other = vertices_[index];
            if (std::tie(other.position, other.normal, other.uv, other.joints, other.weights) ==
                std::tie(vertex.position, vertex.normal, vertex.uv, vertex.joints, vertex.weights)) {
                return index;
            }
        }
    }

private:
    std::vector<ModelVertex>& vertices_;
    std::vector<int> slots_;
};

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
    MeshReader(const aiScene& scene, const Skeleton& skeleton, ImportedModel& model)
        : scene_(scene), skeleton_(skeleton), model_(model), content_(model.content) {}

    void addPart(unsigned materialIndex) {
        const aiMaterial& material = *scene_.mMaterials[materialIndex];
        aiString name;
        aiColor3D colour(0.8F, 0.8F, 0.8F);
        material.Get(AI_MATKEY_NAME, name);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        content_.parts.push_back({QString::fromUtf8(name.C_Str()),
                                  {colour.r, colour.g, colour.b},
                                  {},
                                  static_cast<int>(content_.indices.size())});
        for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_NORMALS}) {
            if (aiString path; material.GetTexture(type, 0, &path) == AI_SUCCESS) {
                const aiTexture* embedded = scene_.GetEmbeddedTexture(path.C_Str());
                model_.textures.push_back({static_cast<int>(content_.parts.size()) - 1, type == aiTextureType_NORMALS,
                                           QString::fromUtf8(path.C_Str()),
                                           embedded ? bytesOf(*embedded) : QByteArray()});
            }
        }
        note(std::ranges::any_of(std::array{aiTextureType_SPECULAR, aiTextureType_EMISSIVE, aiTextureType_OPACITY,
                                            aiTextureType_HEIGHT},
                                 [&](aiTextureType type) { return material.GetTextureCount(type) > 0; }),
             Text::tr("Textures other than colour and normal maps were left out."));
    }

    void addMesh(const aiMesh& mesh, int bone) {
        const std::vector<Influences> influences = influencesOf(mesh);
        VertexSet set(content_.vertices, mesh.mNumVertices);
        std::optional<Influences> rigid; // A vertex with no weight follows its mesh's node.
        bool others = false;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const std::span corners(face.mIndices, face.mNumIndices);
            if (corners.size() != 3 || std::ranges::max(corners) >= mesh.mNumVertices) {
                others = true;
                continue;
            }
            for (const unsigned index : corners) {
                const bool weighted = !influences.empty() && influences[index].weights[0] > 0;
                if (!weighted && !rigid) {
                    rigid.emplace().add(jointOf({skeleton_.bones[bone].geometry, bone}), 1);
                }
                ModelVertex vertex{toGlm(mesh.mVertices[index]),
                                   mesh.mNormals ? toGlm(mesh.mNormals[index]) : glm::vec3(0, 1, 0)};
                if (const aiVector3D* uvs = mesh.mTextureCoords[0]) {
                    vertex.uv = {uvs[index].x, 1 - uvs[index].y};
                }
                (weighted ? influences[index] : *rigid).writeTo(vertex);
                content_.indices.push_back(set.indexOf(vertex));
            }
        }
        content_.parts.back().indexCount = static_cast<int>(content_.indices.size()) - content_.parts.back().firstIndex;
        note(others, Text::tr("Points and lines were left out."));
        note(mesh.mNumAnimMeshes > 0, Text::tr("Blend shapes were left out."));
        note(mesh.HasVertexColors(0), Text::tr("Vertex colours were left out."));
        note(mesh.HasTextureCoords(1), Text::tr("Only the first set of texture coordinates was kept."));
    }

private:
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

    std::vector<Influences> influencesOf(const aiMesh& mesh) {
        std::vector<Influences> influences(mesh.mNumBones > 0 ? mesh.mNumVertices : 0);
        bool dropped = false;
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto found = skeleton_.byName.find(bone->mName.C_Str());
            if (found == skeleton_.byName.end()) {
                note(true, Text::tr("Weights for the missing bone “%1” were left out.")
                               .arg(QString::fromUtf8(bone->mName.C_Str())));
                continue;
            }
            const int joint = jointOf({toGlm(bone->mOffsetMatrix), found->second});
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
    ImportedModel& model_;
    ModelContent& content_;
    std::multimap<int, int> jointsByBone_;
};

} // namespace

Result<> readMeshes(const aiScene& scene, const Skeleton& skeleton, ImportedModel& model) {
    std::map<unsigned, std::vector<std::pair<const aiMesh*, int>>> byMaterial;
    std::int64_t triangles = 0;
    for (int bone = 0; bone < std::ssize(skeleton.bones); ++bone) {
        const aiNode& node = *skeleton.bones[bone].chain.back();
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh* mesh = scene.mMeshes[index];
            byMaterial[std::min(mesh->mMaterialIndex, scene.mNumMaterials - 1)].emplace_back(mesh, bone);
            triangles += mesh->mNumFaces;
        }
    }
    if (triangles > triangleLimit) {
        return fail(Text::tr("It has %1 triangles, and the limit is %2.").arg(triangles).arg(triangleLimit));
    }
    MeshReader reader(scene, skeleton, model);
    model.content.indices.reserve(triangles * 3);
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
