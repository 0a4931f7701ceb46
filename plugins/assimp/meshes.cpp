#include "reading.h"

#include "assets/mesh_building.h"
#include "core/hash.h"
#include "core/text.h"

#include <QBuffer>
#include <QImage>

#include <bit>

namespace corbel::assimp {

namespace {

/// Assimp gives most formats a vertex of its own for each corner of each face. This gives for each vertex the first
/// that is just like it.
std::vector<unsigned> findTwins(const aiMesh& mesh, const std::vector<Influences>& influences) {
    const aiVector3D* uvs = mesh.mTextureCoords[0];
    const auto alike = [&](unsigned a, unsigned b) {
        const auto morphsAlike = [&](const aiAnimMesh* target) {
            return !target->mVertices || target->mNumVertices != mesh.mNumVertices ||
                   target->mVertices[a] == target->mVertices[b];
        };
        return mesh.mVertices[a] == mesh.mVertices[b] &&
               std::ranges::all_of(std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes), morphsAlike) &&
               (!mesh.mNormals || mesh.mNormals[a] == mesh.mNormals[b]) && (!uvs || uvs[a] == uvs[b]) &&
               (influences.empty() || influences[a] == influences[b]);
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
    MeshReader(const aiScene& scene, Skeleton& skeleton, ImportedModel& model)
        : scene_(scene), skeleton_(skeleton), model_(model), content_(model.content), joints_(content_.joints) {}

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

        addTexture(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}, false);
        addTexture(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}, true);
        note(std::ranges::any_of(std::array{aiTextureType_SPECULAR, aiTextureType_EMISSIVE, aiTextureType_OPACITY,
                                            aiTextureType_HEIGHT},
                                 [&](aiTextureType type) { return material.GetTextureCount(type) > 0; }),
             Text::tr("Textures other than colour and normal maps were left out."));
    }

    void addMesh(const aiMesh& mesh, int bone) {
        const std::vector<Influences> influences = influencesOf(mesh);
        std::vector<unsigned> placed = findTwins(mesh, influences);
        const std::vector<int>& morphs = morphsOf(mesh, bone);
        std::optional<Influences> rigid; // A vertex with no weight follows its mesh's node.
        for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
            if (placed[index] != index) {
                placed[index] = placed[placed[index]];
                continue;
            }
            const bool weighted = !influences.empty() && !influences[index].empty();
            if (!weighted && !rigid) {
                rigid.emplace().add(joints_.indexOf({.bone = bone}), 1);
            }
            placed[index] = static_cast<unsigned>(content_.vertices.size());
            ModelVertex& vertex = content_.vertices.emplace_back(ModelVertex{
                toGlm(mesh.mVertices[index]), mesh.mNormals ? toGlm(mesh.mNormals[index]) : glm::vec3(0, 1, 0)});
            if (const aiVector3D* uvs = mesh.mTextureCoords[0]) {
                vertex.uv = {uvs[index].x, 1 - uvs[index].y};
            }
            (weighted ? influences[index] : *rigid).writeTo(vertex);
            addOffsets(mesh, index, morphs);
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

        note(mesh.HasVertexColors(0), Text::tr("Vertex colours were left out."));
        note(mesh.HasTextureCoords(1), Text::tr("Only the first set of texture coordinates was kept."));
    }

private:
    /// A node's meshes, one for each material, share them.
    const std::vector<int>& morphsOf(const aiMesh& mesh, int bone) {
        std::vector<int>& morphs = skeleton_.morphs[bone];
        while (morphs.size() < mesh.mNumAnimMeshes) {
            const aiAnimMesh& target = *mesh.mAnimMeshes[morphs.size()];
            morphs.push_back(static_cast<int>(content_.morphs.size()));
            content_.morphs.push_back({QString::fromUtf8(target.mName.C_Str()), target.mWeight, {MorphTarget()}});
        }
        return morphs;
    }

    /// For the vertex that was just made from that one of the mesh.
    void addOffsets(const aiMesh& mesh, unsigned index, const std::vector<int>& morphs) {
        for (unsigned number = 0; number < mesh.mNumAnimMeshes; ++number) {
            const aiAnimMesh& target = *mesh.mAnimMeshes[number];
            MorphOffset offset{static_cast<std::uint32_t>(content_.vertices.size() - 1)};
            if (target.mNumVertices == mesh.mNumVertices && target.mVertices) {
                offset.position = toGlm(target.mVertices[index] - mesh.mVertices[index]);
            }
            if (target.mNumVertices == mesh.mNumVertices && target.mNormals && mesh.mNormals) {
                offset.normal = toGlm(target.mNormals[index] - mesh.mNormals[index]);
            }
            if (offset.position != glm::vec3() || offset.normal != glm::vec3()) {
                content_.morphs[morphs[number]].targets[0].offsets.push_back(offset);
            }
        }
    }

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
            const int joint = joints_.indexOf({toGlm(bone->mOffsetMatrix), found->second});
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
    Skeleton& skeleton_;

    ImportedModel& model_;
    ModelContent& content_;
    JointList joints_;
};

} // namespace

Result<> readMeshes(const aiScene& scene, Skeleton& skeleton, ImportedModel& model) {
    std::map<unsigned, std::vector<std::pair<const aiMesh*, int>>> byMaterial;
    std::int64_t triangles = 0;
    for (int bone = 0; bone < std::ssize(skeleton.nodes); ++bone) {
        const aiNode& node = *skeleton.nodes[bone];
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
    MeshReader reader(scene, skeleton, model);
    model.content.indices.reserve(triangles * 3);
    model.content.vertices.reserve(triangles);
    for (const auto& [material, meshes] : byMaterial) {
        reader.addPart(material);
        for (const auto& [mesh, bone] : meshes) {
            reader.addMesh(*mesh, bone);
        }
    }
    addTangents(model.content);
    addMorphNormals(model.content);
    return {};
}

} // namespace corbel::assimp
