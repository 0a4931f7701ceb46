// A glTF file in the making: its one buffer, and the meshes, materials and nodes that point into it.
#pragma once

#include "assets/material_maps.h"
#include "scene/scene.h"

#include <QJsonObject>
#include <tiny_gltf.h>

namespace corbel::gltf {

/// Triangles of one material.
struct Triangles {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texturePoints;
    std::vector<glm::vec2> lightPoints; ///< Empty, or one for each position. A model has its second ones here.
    std::vector<glm::vec4> colours;     ///< Likewise.
    std::vector<std::uint32_t> indices;
};

class File {
public:
    explicit File(const Scene& scene);

    int addTexture(const QByteArray& encoded, const char* mimeType, const QString& name);
    int addTexture(const QImage& image, const QString& name);
    /// Each is added once. See resolveMaterial() for `own`.
    int material(const QString& name, bool lightmapped = false, const std::optional<Material>& own = {});
    /// One that fades with the alpha of its vertices' colours.
    int blendedMaterial(const QString& name, bool lightmapped);
    tinygltf::Primitive primitive(const Triangles& triangles, int material);
    /// Gives -1, which is no mesh, for no primitives.
    int addMesh(const QString& name, std::vector<tinygltf::Primitive> primitives);
    /// The reference lasts until the next one is added.
    tinygltf::Node& addNode(const QString& name);
    void useExtension(const std::string& name);
    Result<> write(const QString& path);

    tinygltf::Model model;
    int lightmap = -1; ///< A texture.
    QStringList report;

private:
    int addView(QByteArrayView bytes, int target);
    template <typename T>
    int addAccessor(const std::vector<T>& items, int type);
    /// -1 for no name.
    int textureOf(const QString& image);
    int packedTextureOf(const PackedMaps& maps);
    void describeFinish(const Material& source, tinygltf::Material& material);
    void describe(const Material& source, tinygltf::Material& material);

    const Scene& scene_;
    std::map<QString, int> textures_;
    std::map<PackedMaps, int> packedTextures_;
    /// Several parts may have one image, or none, and yet differ.
    std::map<std::pair<QString, bool>, std::vector<std::pair<std::optional<Material>, int>>> materials_;
    std::map<std::pair<QString, bool>, int> blendedMaterials_;
};

/// What white stands for in the lightmap's image.
inline constexpr float lightmapRange = 4;

/// Where each page of baked light lies on the file's one lightmap.
struct Sheet {
    std::map<const LightPage*, glm::ivec2> corners;
    glm::ivec2 size;

    glm::vec2 pointOf(const LightPage* page, const glm::vec2& texel) const {
        return (glm::vec2(corners.at(page)) + texel) / glm::vec2(size);
    }
};

Sheet addLightmap(File& file, const Scene& scene);
/// With the masonry, and the glass of both.
void addCells(File& file, const Scene& scene, const Sheet& sheet);
/// Decals, the surfaces of water, and a node for each source of particles.
void addScenery(File& file, const Scene& scene, const Sheet& sheet);
/// An object's properties as extras, or with an id of 0 the world's.
tinygltf::Value extrasFrom(const QJsonObject& properties, ObjectId id);
/// A node for each object that has a surface, a lamp or a class.
void addObjects(File& file, const Scene& scene, const Sheet& sheet);
/// `lightPoints` are on the lightmap, and empty for a mesh that has no place on it.
int addMesh(File& file, const QString& name, const TriangleMesh& mesh, const std::vector<TriangleMesh::Part>& parts,
            const std::vector<glm::vec2>& lightPoints = {});

} // namespace corbel::gltf
