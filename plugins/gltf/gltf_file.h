// A glTF file in the making: its one buffer, and the meshes, materials and nodes that point into it.
#pragma once

#include "scene/scene.h"

#include <tiny_gltf.h>

namespace corbel::gltf {

/// Triangles of one material.
struct Triangles {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> texturePoints;
    std::vector<glm::vec2> lightPoints; ///< Empty, or one for each position.
    std::vector<std::uint32_t> indices;
};

class File {
public:
    explicit File(const Scene& scene);

    int addTexture(const QByteArray& encoded, const char* mimeType, const QString& name);
    int addTexture(const QImage& image, const QString& name);
    /// Each is added once. With no name it is plain, in that colour.
    int material(const QString& name, bool lightmapped = false, const Vec3& colour = Vec3(0.8));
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
    void describe(const Material& source, tinygltf::Material& material);

    const Scene& scene_;
    std::map<QString, int> textures_;
    std::map<std::tuple<QString, bool, double, double, double>, int> materials_;
};

/// What white stands for in the lightmap's image.
inline constexpr float lightmapRange = 4;

/// Cells, glass slabs and patches, with the lightmap.
void addLevel(File& file, const Scene& scene);
void addEntities(File& file, const Scene& scene);
void addLights(File& file, const World& world);
int addModelMesh(File& file, const ModelInstance& instance);

} // namespace corbel::gltf
