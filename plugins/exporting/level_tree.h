// A level as a tree of nodes with meshes, lamps and bodies, which is how engines think of one. The exporters to glTF
// and to Godot both write this.
#pragma once

#include "exporting/mesh.h"
#include "exporting/sheet.h"
#include "scene/scene.h"

#include <QJsonObject>

namespace corbel::exporting {

/// What a node is to a physics engine.
enum class Physics { None, Fixed, Mover, Walker, Crate, Area };

/// A model that goes out with its skeleton.
struct Rig {
    QString key; ///< As a mesh's.
    std::shared_ptr<const Model> model;
    QString name;
    std::vector<Material> materials; ///< For each of its parts.
};

struct Collider {
    QString key; ///< As a mesh's.
    Soup triangles;
};

struct Node {
    /// The same in every export, for as long as what it stands for lasts.
    QString key;
    QString name; ///< The mapper's, or else a plain word that is not translated.
    QString kind; ///< Its object's word. Empty for a part of the level itself.
    ObjectId id = 0;
    int parent = -1;         ///< Before it in the list.
    QString bone;            ///< That of its parent's rig which holds it, if one does.
    glm::dmat4 boneFrame{1}; ///< Where that is, in the level and without its scale.

    glm::dmat4 frame{1}; ///< In the level. It only moves and turns.
    Vec3 scale{1};       ///< Of its mesh or its rig.
    std::shared_ptr<const Mesh> mesh;
    /// Where the second texture coordinates of a lit mesh lie on the lightmap: a corner and a size.
    glm::vec4 lightArea{0, 0, 1, 1};
    bool occludes = false; ///< Its mesh is of the building.
    std::shared_ptr<const Rig> rig;
    QString clip;

    Physics physics = Physics::None;
    std::shared_ptr<const Collider> collider; ///< Of one that is fixed.
    Box box;                                  ///< Of any other.

    std::optional<Lamp> lamp;
    bool isOff = false;
    const Net* curve = nullptr;
    QString className;
    QJsonObject classProperties; ///< Those that its class declares, with their defaults.
    QJsonObject properties;      ///< All that a game may want to know, with those.
    std::vector<ObjectId> links;
};

struct LevelTree {
    Sheet sheet;
    std::vector<Node> nodes;
    Mesh skyFaces{"sky", "sky"}; ///< In the level.
    QStringList report;

    /// From a node's own space into its parent's, or its bone's.
    glm::dmat4 localFrameOf(const Node& node) const;
    /// All that is fixed, in the level.
    Soup fixedTriangles() const;
};

/// The faces of cells and of loose masonry make one mesh for each square of this many clusters, or with 0 one in all.
LevelTree levelTreeOf(const Scene& scene, int clustersToAMesh);

/// Null for a model that has no clips, no morphs and no skin that bends.
std::shared_ptr<const Rig> rigOf(const World& world, const QString& folder, std::shared_ptr<const Model> model,
                                 const QString& name, const QString& material = {});

/// A rig's bones are exported without this scale, so that they measure in metres.
inline double metresToAUnitOf(const Model& model) {
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(model.root()))));
}

/// Those of a mesh's parts, with all their maps named.
Mesh plainMeshOf(const World& world, const QString& folder, const TriangleMesh& source,
                 const std::vector<TriangleMesh::Part>& parts, const std::function<Vertex(std::uint32_t)>& vertexAt);

} // namespace corbel::exporting
