// The meshes, materials, images, shapes, models and sounds of a scene, each as a file in its folder.
#pragma once

#include "assets/material_maps.h"
#include "exporting/level_tree.h"
#include "godot/resource_text.h"
#include "godot/scene_folder.h"

namespace corbel::godot {

/// Each is written when it is first asked for, and is known by its name in the folder.
class Resources {
public:
    /// `assets` is where the level's own are.
    Resources(SceneFolder& folder, QString assets) : folder_(folder), assets_(std::move(assets)) {}

    QString mesh(const exporting::Mesh& mesh);
    QString shape(const exporting::Collider& collider, const QString& name);
    /// Empty for a mesh that has no large and opaque faces.
    QString occluder(const exporting::Mesh& mesh);
    /// As a glTF file, of which Godot makes a skeleton and an animation player.
    QString model(const exporting::Rig& rig);
    /// Empty if it is missing.
    QString sound(const QString& name, bool loops);

    /// Whether any material so far would mirror its surroundings.
    bool hasShine() const { return hasShine_; }

private:
    QString material(const Material& source);
    QByteArray textOf(const Material& source);
    void addMaps(const Material& source, ResourceText& text, Fields& fields);
    /// Empty if it is missing.
    QString image(const QString& name, bool isNormalMap = false);
    QString packedImageOf(const PackedMaps& maps);
    QString addImage(const QString& name, const QByteArray& bytes, const char* ending, bool isNormalMap);
    /// Calls `make` unless it has been called for this key.
    QString once(const QString& key, const std::function<QString()>& make);

    SceneFolder& folder_;
    QString assets_;
    std::map<QString, QString> made_;
    std::map<QString, std::vector<std::pair<Material, QString>>> materials_;
    bool hasShine_ = false;
};

/// Of BaseMaterial3D.Transparency.
inline constexpr int alphaBlends = 1;

/// Godot's front faces wind clockwise.
template <typename T>
std::vector<T> rewound(std::vector<T> corners) {
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        std::swap(corners[first + 1], corners[first + 2]);
    }
    return corners;
}

/// The name that a clip has in a model's animation player.
QString animationNameOf(const Model& model, const Clip& clip);

} // namespace corbel::godot
