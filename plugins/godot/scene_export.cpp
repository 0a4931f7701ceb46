#include "formats/files.h"
#include "formats/property_json.h"
#include "godot/scene_writer.h"

#include <QDir>

namespace corbel::godot {
namespace {

/// Godot culls a mesh as a whole, and lights it with only so many lamps.
constexpr int clustersToAMesh = 2;

bool hasFillProbes(const Scene& scene) {
    const Lightmap lightmap = scene.lightAsShown();
    return std::ranges::any_of(lightmap.clusters,
                               [](const auto& cluster) { return cluster && !cluster->fillLight.empty(); });
}

void addRamps(SceneWriter& writer, const exporting::Soup& fixed) {
    const exporting::Collider ramps{"ramps", rampsOver(fixed, writer.scene.world().settings().playerStep)};
    if (!ramps.triangles.empty()) {
        const QString body = writer.addFixture("StepRamps", {"StaticBody3D"});
        const Variant shape = writer.file("Shape3D", writer.resources.shape(ramps, "step ramps"));
        writer.add(body, "Shape", {.type = "CollisionShape3D", .fields = {{"shape", shape}}});
    }
}

} // namespace

QString SceneWriter::add(const QString& parent, const QString& name, const SceneNode& node, Fields attributes) {
    attributes.insert(attributes.begin(), {{"name", name}, {"parent", parent}});
    if (node.instance) {
        attributes.emplace_back("instance", *node.instance);
    } else if (node.type) {
        attributes.insert(attributes.begin() + 1, {"type", node.type});
    }
    text.addSection("node", attributes, node.fields);
    return parent == "." ? name : parent + '/' + name;
}

Result<QStringList> exportScene(const Scene& scene, const QString& path) {
    const QString title = QFileInfo(path).completeBaseName();
    if (title.isEmpty() || title.startsWith('.')) {
        return fail(Text::tr("Godot passes over a file whose name starts with a dot. Choose another name."));
    }
    const exporting::LevelTree tree = exporting::levelTreeOf(scene, clustersToAMesh);
    if (std::ranges::none_of(tree.nodes, [](const exporting::Node& node) { return node.mesh || node.rig; })) {
        return fail(Text::tr(
            "The level is all rock, so there is nothing to export. Open some cells with the Room tool first."));
    }
    SceneFolder folder(path);
    SceneWriter writer{.scene = scene, .tree = tree, .folder = folder, .resources = {folder, scene.folder}};
    writer.hasFillProbes = hasFillProbes(scene);
    writer.text.addSection("node", {{"name", folder.nodeName("root", title)}, {"type", "Node3D"}},
                           {{"metadata/properties", Variant::of(writeProperties(scene.world().settings()))}});
    addEnvironment(writer);
    addNodes(writer);
    addLightmap(writer);
    addReflectionProbes(writer);
    const exporting::Soup fixed = tree.fixedTriangles();
    addRamps(writer, fixed);
    addNavigation(writer, fixed);
    addMusicAndAmbience(writer);

    for (const QString& copy : writer.editable) {
        writer.text.addSection("editable", {{"path", copy}});
    }

    const Result<QByteArray> playScene = addPlayer(writer, path);
    CORBEL_TRY(playScene);

    CORBEL_TRY(folder.finish());
    CORBEL_TRY(writeBytes(path, writer.text.scene()));
    // It only names the others, so it never needs renewing, and is the user's from now on.
    const QString playPath = QFileInfo(path).dir().filePath(title + "-play.tscn");
    if (const QFileInfo there(playPath); !there.exists() && !there.isSymLink()) {
        CORBEL_TRY(writeBytes(playPath, *playScene));
    }
    QStringList report{Text::tr("Exported to “%1”.").arg(path),
                       Text::tr("To walk in it, open “%1” in Godot and press F6.").arg(QFileInfo(playPath).fileName())};
    const auto movesByScript = [](const exporting::Node& node) {
        return node.physics == exporting::Physics::Walker || node.className == QLatin1String("lift");
    };
    if (std::ranges::any_of(tree.nodes, movesByScript)) {
        report.append(Text::tr("Actors and lifts stand still there until you give them a script."));
    }
    report += tree.report + folder.report;
    report.removeDuplicates();
    return report;
}

} // namespace corbel::godot
