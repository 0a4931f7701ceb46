// A glTF file in the making: its one buffer, and the meshes, materials and nodes that point into it.
#pragma once

#include "assets/material_maps.h"
#include "exporting/mesh.h"

#include <QImage>
#include <QJsonValue>
#include <tiny_gltf.h>

namespace corbel::exporting {

/// An image as engines read it.
struct EncodedImage {
    QByteArray bytes;
    bool isJpeg = false; ///< Otherwise it is a PNG.
};

/// A material's image, by its name.
Result<EncodedImage> encodedImage(const QString& image, const QString& folder);
/// What makes a highlight as wide as the material's own.
double roughnessOf(const Material& material);

class GltfFile {
public:
    /// `folder` is where the level's own images are.
    explicit GltfFile(QString folder);

    int addTexture(const EncodedImage& image, const QString& name);
    /// Each is added once.
    int material(const Material& source, bool isLit = false);

    enum class Use { Vertices, Indices, Other };
    /// `type` and `component` are tinygltf's.
    template <typename T>
    int addAccessor(const std::vector<T>& items, int type, Use use, int component = TINYGLTF_COMPONENT_TYPE_FLOAT) {
        const QByteArrayView bytes(reinterpret_cast<const char*>(items.data()),
                                   std::ssize(items) * qsizetype{sizeof(T)});
        return addAccessor(bytes, items.size(), type, use, component);
    }
    /// With their bounds, as positions need.
    int addPoints(const std::vector<glm::vec3>& points);

    /// `lightArea` is as a node's.
    tinygltf::Primitive primitive(const Piece& piece, bool isLit = false, const glm::vec4& lightArea = {0, 0, 1, 1});
    int addMesh(const Mesh& mesh, const glm::vec4& lightArea = {0, 0, 1, 1});
    /// It is wholly clear, so that a viewer does not show it.
    int addCollisionMesh(const QString& name, const Soup& triangles);

    /// With no parent it is one of the scene's own.
    int addNode(const QString& name, int parent = -1, const glm::dmat4& matrix = glm::dmat4(1));
    void useExtension(const std::string& name);
    /// As a `.glb` file.
    QByteArray bytes();

    tinygltf::Model model;
    int lightmap = -1; ///< A texture, for MOZ_lightmap.
    QStringList report;

private:
    int addView(QByteArrayView bytes, int target);
    int addAccessor(QByteArrayView bytes, std::size_t count, int type, Use use, int component);
    /// -1 for no name.
    int textureOf(const QString& image);
    int packedTextureOf(const PackedMaps& maps);
    void describeFinish(const Material& source, tinygltf::Material& material);
    void describe(const Material& source, tinygltf::Material& material);

    QString folder_;
    std::map<QString, int> textures_;
    std::map<PackedMaps, int> packedTextures_;
    /// Several may have one name, or none, and yet differ.
    std::map<std::pair<QString, bool>, std::vector<std::pair<Material, int>>> materials_;
};

/// What white stands for in the image of MOZ_lightmap.
inline constexpr float lightmapRange = 4;

/// The nearest to a matrix that may mirror.
Transform transformOf(const glm::dmat4& matrix);
void setTransform(tinygltf::Node& node, const Transform& transform);

tinygltf::Value gltfValueOf(const QJsonValue& json);

} // namespace corbel::exporting
