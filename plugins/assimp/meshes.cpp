#include "reading.h"

#include "assets/models/mesh_building.h"
#include "core/hash.h"
#include "core/text.h"
#include "gltf_source.h"

#include <glm/gtc/color_space.hpp>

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
               (!mesh.mNormals || mesh.mNormals[a] == mesh.mNormals[b]) &&
               std::ranges::all_of(mesh.mTextureCoords,
                                   [&](const aiVector3D* set) { return !set || set[a] == set[b]; }) &&
               (!mesh.mColors[0] || mesh.mColors[0][a] == mesh.mColors[0][b]) &&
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

/// The first set, if the mesh lacks the one that is named.
glm::vec2 uvAt(const aiMesh& mesh, unsigned vertex, const UvLayout& layout) {
    const unsigned set = QByteArray::fromStdString(layout.set).toUInt();
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(set) ? set : 0];
    return uvs ? layout.placeOf(toGlm(uvs[vertex])) : glm::vec2();
}

class MeshReader {
public:
    MeshReader(const aiScene& scene, const GltfFile* gltf, Skeleton& skeleton, ImportedModel& model)
        : scene_(scene), gltf_(gltf), skeleton_(skeleton), model_(model), content_(model.content),
          joints_(content_.joints) {}

    void addPart(unsigned materialIndex, bool hasColours) {
        const aiMaterial& source = *scene_.mMaterials[materialIndex];
        aiString name;
        source.Get(AI_MATKEY_NAME, name);
        content_.parts.push_back({QString::fromUtf8(name.C_Str()), static_cast<int>(content_.indices.size())});
        if (gltf_ && gltf_->materials.contains(materialIndex)) {
            layouts_ = readGltfMaterial(*gltf_, gltf_->materials.at(materialIndex), model_);
        } else {
            layouts_ = readMaterial(scene_, source, model_);
        }
        Material& material = content_.parts.back().material;
        note(hasColours && !material.vertexColours,
             Text::tr("Vertex colours are not shown on the parts that have a colour map."));
        material.vertexColours = material.vertexColours && hasColours;
    }

    void addMesh(const aiMesh& mesh, int bone) {
        const std::vector<Influences> influences = influencesOf(mesh);
        std::vector<unsigned> placed = findTwins(mesh, influences);
        const std::vector<int>& morphs = morphsOf(mesh, bone);
        const UvLayout layout = layouts_.first();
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
            vertex.uv = uvAt(mesh, index, layout);
            paintLastVertex(content_, paintAt(mesh, index));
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
        endSubmesh(content_, content_.bones[bone].name);
        note(others, Text::tr("Points and lines were left out."));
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

    /// Only glTF has its colours in linear light.
    VertexPaint paintAt(const aiMesh& mesh, unsigned vertex) const {
        VertexPaint paint;
        if (mesh.HasVertexColors(0)) {
            const aiColor4D& stored = mesh.mColors[0][vertex];
            paint.colour = glm::clamp(glm::vec4(stored.r, stored.g, stored.b, stored.a), 0.0F, 1.0F);
            paint.colour = gltf_ ? paint.colour : glm::convertSRGBToLinear(paint.colour);
        }
        if (const UvLayout* second = layouts_.second()) {
            paint.secondUv = uvAt(mesh, vertex, *second);
        }
        return paint;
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
    const GltfFile* gltf_;
    Skeleton& skeleton_;

    ImportedModel& model_;
    ModelContent& content_;
    JointList joints_;
    PartLayouts layouts_; ///< Of the newest part.
};

} // namespace

Result<> readMeshes(const aiScene& scene, const GltfFile* gltf, Skeleton& skeleton, ImportedModel& model) {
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
        return fail(
            Text::tr("It has %1 triangles, and the limit is %2. Simplify or split it in the program that made it.")
                .arg(triangles)
                .arg(triangleLimit));
    }
    MeshReader reader(scene, gltf, skeleton, model);
    model.content.indices.reserve(triangles * 3);
    model.content.vertices.reserve(triangles);
    for (const auto& [material, meshes] : byMaterial) {
        reader.addPart(material,
                       std::ranges::any_of(meshes, [](const auto& each) { return each.first->HasVertexColors(0); }));
        for (const auto& [mesh, bone] : meshes) {
            reader.addMesh(*mesh, bone);
        }
    }
    finishPaints(model.content);
    addTangents(model.content);
    addMorphNormals(model.content);
    return {};
}

} // namespace corbel::assimp
