// What the files that make a level's tree share.
#pragma once

#include "exporting/level_tree.h"
#include "game/scripting/entity_classes.h"

namespace corbel::exporting {

struct TreeDraft {
    const Scene& scene;
    const World& world;
    std::shared_ptr<const Classes> classes;
    LevelTree tree;
    std::map<ObjectId, int> nodeOfObject;

    /// That of its nearest ancestor which has one, or -1.
    int nodeOver(ObjectId id) const;
    /// As the faces of the level show it: from one side, and with no colours of their own.
    const Material& materialOfFaces(const QString& name);
    /// Where a point of a cluster's page is on the sheet.
    glm::vec2 pointOnSheet(const Sheet::Entry& entry, const glm::vec2& texel) const;

    std::map<QString, Material> faceMaterials;
};

/// The mesh of a prop or a patch, with its light points in texels of its page. A patch has both of its sides.
TriangleMesh litMeshOf(const Scene& scene, const ObjectSurface& surface, const LightPage* page);

void addObjectNodes(TreeDraft& draft);
/// After the objects, since masonry goes under its groups.
void addBuildingNodes(TreeDraft& draft, int clustersToAMesh);

// What some kinds of object add to their nodes. Each leaves that of another kind as it is.
void describeEntity(TreeDraft& draft, Node& node);
void describeLight(TreeDraft& draft, Node& node);
void describeWater(TreeDraft& draft, Node& node);
void describeDecal(TreeDraft& draft, Node& node);

/// After the building. Nothing if the level has no open sky, or no sun.
std::optional<Node> sunOf(const TreeDraft& draft);

} // namespace corbel::exporting
