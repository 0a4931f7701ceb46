// A Godot scene in the making. Each part of that has a file, and scene_export.cpp gives their order.
#pragma once

#include "godot/resources.h"

namespace corbel::godot {

/// A node that is yet to be written.
struct SceneNode {
    const char* type = "Node3D";
    std::optional<Variant> instance; ///< The scene that it is a copy of, in place of a type.
    Fields fields;
};

struct SceneWriter {
    const Scene& scene;
    const exporting::LevelTree& tree;
    SceneFolder& folder;
    Resources resources;
    ResourceText text;
    std::vector<QString> paths; ///< For each node of the tree, from the scene's root.
    /// The paths of the meshes that have a place on the lightmap, each with that place.
    std::vector<std::pair<QString, glm::vec4>> litMeshes;
    QStringList editable; ///< The paths of the copies of scenes whose nodes this one changes.
    /// Whether the probes leave out what comes straight from lamps, which then light whatever moves.
    bool hasFillProbes = false;

    /// A file of the folder.
    Variant file(const char* type, const QString& name) { return text.external(type, folder.pathFromScene(name)); }
    /// Gives its path. That of the root is ".".
    QString add(const QString& parent, const QString& name, const SceneNode& node, Fields attributes = {});
    /// One of the scene's own, right under the root.
    QString addFixture(const char* name, const SceneNode& node) { return add(".", folder.nodeName(name, name), node); }
};

/// All of the tree's.
void addNodes(SceneWriter& writer);
/// After those, whose meshes it names.
void addLightmap(SceneWriter& writer);
void addEnvironment(SceneWriter& writer);
void addReflectionProbes(SceneWriter& writer);
/// `fixed` is all that bodies run into.
void addNavigation(SceneWriter& writer, const exporting::Soup& fixed);
void addMusicAndAmbience(SceneWriter& writer);
/// Adds the player's scene and the scripts to the folder. Gives the text of a scene that stands that player in the
/// level, and lies beside the level's.
Result<QByteArray> addPlayer(SceneWriter& writer, const QString& levelPath);

// Each leaves the node of another kind of object as it is.
void describeSound(SceneWriter& writer, const exporting::Node& node, SceneNode& result);
void describeParticles(SceneWriter& writer, const exporting::Node& node, SceneNode& result);

/// Nothing for the node of another kind of object.
std::optional<Variant> waterMaterialOf(SceneWriter& writer, const exporting::Node& node);

/// The entry `probe_data` of a LightmapGIData. Nothing if the level has no air.
std::optional<Variant> probesOf(const Scene& scene, bool isFillOnly);

/// A slope over each step that the player can take, since Godot's character bodies take none.
exporting::Soup rampsOver(const exporting::Soup& fixed, double tallestStep);

Result<QStringList> exportScene(const Scene& scene, const QString& path);

} // namespace corbel::godot
