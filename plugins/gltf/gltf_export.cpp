#include "gltf/gltf_export.h"

#include "assets/materials.h"
#include "exporting/gltf_rig.h"
#include "formats/files.h"
#include "formats/output_file.h"
#include "formats/property_json.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <numbers>

namespace corbel::gltf {
namespace {

using namespace exporting;

/// Godot and Corbel both take a node whose name ends so for a collision shape.
constexpr const char* collisionEnding = "-colonly";

/// From version 2.8.12, tinygltf has a member for this and drops an extension that is written by hand.
void nameLight(auto& node, int light) {
    if constexpr (requires { node.light; }) {
        node.light = light;
    } else {
        node.extensions["KHR_lights_punctual"] = gltfValueOf(QJsonObject{{"light", light}});
    }
}

void addCollisionNode(GltfFile& file, const QString& name, int parent, int mesh) {
    tinygltf::Node& node = file.model.nodes[file.addNode(name + collisionEnding, parent)];
    node.mesh = mesh;
    node.extras = gltfValueOf(QJsonObject{{"collision", true}});
}

QJsonObject extrasOf(const Node& node) {
    QJsonObject extras = node.properties;
    if (node.id != 0) {
        extras["id"] = qint64{node.id};
    }
    if (!node.kind.isEmpty() && node.className.isEmpty()) {
        extras["type"] = node.kind;
    }
    if (node.curve) {
        extras["basis"] = node.curve->basis == Basis::Bezier ? "bezier" : "b-spline";
        extras["points"] = toJson(numbersOf(node.curve->points));
        extras["closed"] = node.curve->closed;
    }
    return extras;
}

class TreeWriter {
public:
    TreeWriter(GltfFile& file, const LevelTree& tree) : file_(file), tree_(tree), hasChildren_(tree.nodes.size()) {
        for (const Node& node : tree.nodes) {
            if (node.parent >= 0) {
                hasChildren_[node.parent] = true;
            }
        }
    }

    void run() {
        for (const Node& node : tree_.nodes) {
            add(node);
        }
    }

private:
    int parentOf(const Node& node) const {
        if (node.bone.isEmpty()) {
            return node.parent < 0 ? -1 : numbers_[node.parent];
        }
        const std::vector<Bone>& bones = tree_.nodes[node.parent].rig->model->content().bones;
        return bones_.at(node.parent)[std::ranges::find(bones, node.bone, &Bone::name) - bones.begin()];
    }

    void add(const Node& node) {
        const auto index = static_cast<int>(numbers_.size());
        // A scale would shear what is turned under it, so then only a child that has the look gets it.
        const bool looksApart = node.scale != Vec3(1) && (hasChildren_[index] || node.collider);
        const glm::dmat4 scale = Placement{.stretch = node.scale}.matrix();
        const int own =
            file_.addNode(node.name, parentOf(node), tree_.localFrameOf(node) * (looksApart ? glm::dmat4(1) : scale));
        const int look = looksApart && (node.mesh || node.rig) ? file_.addNode(node.name + " model", own, scale) : own;
        numbers_.push_back(own);
        if (const QJsonObject extras = extrasOf(node); !extras.empty()) {
            file_.model.nodes[own].extras = gltfValueOf(extras);
        }
        if (node.mesh) {
            const int mesh = meshOf(node);
            file_.model.nodes[look].mesh = mesh;
        }
        if (node.rig) {
            GltfRig& rig = rigs_.try_emplace(node.rig.get(), file_, *node.rig).first->second;
            bones_[index] = rig.addCopy(look, node.clip, [&](const Clip& clip) { return node.name + '|' + clip.name; });
        }
        if (node.collider) {
            const auto [known, isNew] = meshes_.try_emplace(node.collider.get());
            if (isNew) {
                known->second = file_.addCollisionMesh(node.name + collisionEnding, node.collider->triangles);
            }
            addCollisionNode(file_, node.name, own, known->second);
        }
        if (node.lamp) {
            addLamp(node, own);
        }
    }

    /// Copies share one, unless each has its own place on the lightmap.
    int meshOf(const Node& node) {
        const auto [known, isNew] = meshes_.try_emplace(node.mesh.get());
        if (isNew || node.mesh->isLit) {
            known->second = file_.addMesh(*node.mesh, node.lightArea);
        }
        return known->second;
    }

    /// A watt is taken for a lumen, since that is the unit in which glow and the lightmap come out.
    void addLamp(const Node& node, int number) {
        const Lamp& lamp = *node.lamp;
        const double brightest = std::max({lamp.colour.x, lamp.colour.y, lamp.colour.z, 1.0});
        const bool isParallel = lamp.kind == LightKind::Directional;
        tinygltf::Light& light = file_.model.lights.emplace_back();
        light.name = node.name.toStdString();
        light.type = std::array{"point", "spot", "directional"}[static_cast<int>(lamp.kind)];
        light.color = {lamp.colour.x / brightest, lamp.colour.y / brightest, lamp.colour.z / brightest};
        const double power = node.isOff ? 0 : lamp.power * brightest;
        light.intensity = isParallel ? power : power / (4 * std::numbers::pi);
        light.range = isParallel ? 0 : lamp.range;
        light.spot.outerConeAngle = glm::radians(lamp.cone / 2);
        light.spot.innerConeAngle = 0.8 * light.spot.outerConeAngle;
        file_.useExtension("KHR_lights_punctual");
        nameLight(file_.model.nodes[number], static_cast<int>(file_.model.lights.size()) - 1);
    }

    GltfFile& file_;
    const LevelTree& tree_;
    std::vector<bool> hasChildren_;
    std::vector<int> numbers_;              ///< For each node of the tree.
    std::map<int, std::vector<int>> bones_; ///< For each of those that has a rig.
    std::map<const void*, int> meshes_;
    std::map<const Rig*, GltfRig> rigs_;
};

QImage shownLightmapOf(const FloatImage& light) {
    QImage image(light.size.x, light.size.y, QImage::Format_RGB32);
    for (const CellPos at : CellRect{0, 0, light.size.x, light.size.y}) {
        image.setPixel(at.x, at.z, displayColour(light.pixels[at.z * light.size.x + at.x] / lightmapRange).rgb());
    }
    return image;
}

/// Gives its name.
Result<QString> writeExrBeside(const QString& path, const FloatImage& light) {
    const QFileInfo file(path);
    for (int number = 1;; ++number) {
        QString name =
            file.completeBaseName() + "-lightmap" + (number > 1 ? QString::number(number) : QString()) + ".exr";
        if (const OutputFile output{file.dir().filePath(name), "export"}; checkOutput(output)) {
            return writeOutput(output, exrOf(light)).map([&] { return name; });
        }
    }
}

Result<QStringList> finish(GltfFile& file, const QString& path) {
    file.report.prepend(Text::tr("Exported to “%1”.").arg(path));
    file.report.removeDuplicates();
    return writeBytes(path, file.bytes()).map([&] { return file.report; });
}

} // namespace

Result<QStringList> exportScene(const Scene& scene, const QString& path) {
    const LevelTree tree = levelTreeOf(scene, 0);
    if (std::ranges::none_of(tree.nodes, [](const Node& node) { return node.mesh || node.rig; })) {
        return fail(Text::tr(
            "The level is all rock, so there is nothing to export. Open some cells with the Room tool first."));
    }
    GltfFile file(scene.folder);
    file.report = tree.report;
    file.model.scenes[0].name = scene.world().settings().title.toStdString();
    QJsonObject extras = writeProperties(scene.world().settings());
    if (!tree.sheet.empty()) {
        const FloatImage light = tree.sheet.picture(scene.world().settings().ambient);
        file.lightmap = file.addTexture({pngOf(shownLightmapOf(light))}, "lightmap");
        const Result<QString> name = writeExrBeside(path, light);
        CORBEL_TRY(name);
        extras["lightmap"] = QJsonObject{{"file", *name}, {"texCoord", 1}};
    }
    file.model.extras = gltfValueOf(extras);
    TreeWriter(file, tree).run();
    return finish(file, path);
}

Result<QStringList> exportModel(const World& world, const Models& models, const QString& name, const QString& path) {
    const Result<std::shared_ptr<const Model>> loaded = models.load(name);
    CORBEL_TRY(loaded);
    ModelEdits edits = (*loaded)->edits();
    edits.front = Front::None; // It faces as its own file did, and not as an entity does.
    const auto unturned = std::make_shared<Model>((*loaded)->sharedContent(), edits);
    const Model& model = *unturned;
    const QString title = QFileInfo(name).fileName();
    const TriangleMesh source = meshOf(model, name, model.restSkin());
    GltfFile file(models.folder());
    if (const std::shared_ptr<const Rig> rig = rigOf(world, models.folder(), unturned, name)) {
        GltfRig(file, *rig).addCopy(-1, {}, &Clip::name);
    } else if (!source.indices.empty()) {
        Mesh mesh = plainMeshOf(world, models.folder(), source, source.parts,
                                [&](std::uint32_t index) { return vertexOf(source, index); });
        mesh.name = title;
        const int node = file.addNode(title);
        file.model.nodes[node].mesh = file.addMesh(mesh);
    } else {
        return fail(
            Text::tr("“%1” shows nothing, so there is nothing to export. Show one of its parts in the model editor.")
                .arg(name));
    }
    // A shape that stays at rest would not fit a model that moves.
    const Soup solid = collisionMeshOf(model, model.restSkin()).corners(glm::dmat4(1));
    if (!solid.empty() && file.model.skins.empty()) {
        addCollisionNode(file, title, -1, file.addCollisionMesh(title + collisionEnding, solid));
    }
    return finish(file, path);
}

} // namespace corbel::gltf
