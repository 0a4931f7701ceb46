// The nodes of the tree, with their meshes, bodies, lamps and what a game needs to know of them.
#include "exporting/gltf_rig.h"
#include "formats/files.h"
#include "geometry/spline_math.h"
#include "godot/scene_writer.h"

#include <QRegularExpression>
#include <QtEndian>
#include <numbers>

namespace corbel::godot {
namespace {

using namespace exporting;

// Of GeometryInstance3D and Light3D.
constexpr int litByProbes = 2;
constexpr int castsFromBothSides = 2;
constexpr int notBaked = 0;
constexpr int baked = 1;

const char* typeOf(const Node& node) {
    constexpr std::array bodies{"Node3D",          "StaticBody3D", "AnimatableBody3D",
                                "CharacterBody3D", "RigidBody3D",  "Area3D"};
    const bool onlyMarks = node.physics == Physics::None && !node.className.isEmpty() && !node.mesh && !node.rig;
    return onlyMarks ? "Marker3D" : bodies[static_cast<int>(node.physics)];
}

void describeLamp(const Node& node, bool lightsWhatMoves, SceneNode& result) {
    // Godot's light starts to fade much earlier in its range than Corbel's does.
    constexpr double rangeGain = 1.4;
    const Lamp& lamp = *node.lamp;
    const bool isBaked = lamp.mode == LightMode::Baked;
    const bool isParallel = lamp.kind == LightKind::Directional;
    const double brightest = std::max({lamp.colour.x, lamp.colour.y, lamp.colour.z, 1e-6});
    const double energy = lamp.power * brightest / std::numbers::pi / (isParallel ? 1 : 4 * std::numbers::pi);
    result.type = std::array{"OmniLight3D", "SpotLight3D", "DirectionalLight3D"}[static_cast<int>(lamp.kind)];
    Fields& fields = result.fields;
    fields.insert(fields.end(), {{"visible", !node.isOff && (!isBaked || lightsWhatMoves)},
                                 {"light_color", Variant::colour(lamp.colour / brightest)},
                                 {"light_energy", energy},
                                 {"light_bake_mode", isBaked ? baked : notBaked},
                                 {"shadow_enabled", lamp.shadows}});
    if (isParallel) {
        return;
    }
    const QString form = lamp.kind == LightKind::Spot ? "spot_" : "omni_";
    fields.insert(fields.end(), {{form + "range", lamp.range * rangeGain}, {form + "attenuation", 2.0}});
    if (lamp.kind == LightKind::Spot) {
        constexpr double nearlyEven = 0.17; // It then fades in the outer fifth of its cone.
        fields.insert(fields.end(), {{"spot_angle", lamp.cone / 2}, {"spot_angle_attenuation", nearlyEven}});
    }
    if (isBaked) { // It lights only what moves, which is not worth a shadow map from afar.
        fields.insert(fields.end(),
                      {{"distance_fade_enabled", true}, {"distance_fade_begin", 30.0}, {"distance_fade_shadow", 30.0}});
    }
}

/// Each piece of either basis is a cubic, so its ends and their slopes give it exactly.
Variant curveOf(ResourceText& text, const Node& node) {
    const Net& net = *node.curve;
    const int pieces = piecesOf(net, 0);
    constexpr double hair = 1e-9;
    std::vector<glm::vec3> points;
    for (int joint = 0; joint <= pieces; ++joint) {
        const double along = static_cast<double>(joint) / pieces;
        const Vec3 before = evaluate(net, std::max(along - hair, 0.0)).alongU;
        const Vec3 after = evaluate(net, std::min(along + hair, 1.0)).alongU;
        points.insert(points.end(), {-before / 3.0, after / 3.0, evaluate(net, along).position});
    }
    const std::vector<float> tilts(pieces + 1);
    const Fields data{{"points", Variant::points(points)}, {"tilts", Variant::floats("PackedFloat32Array", tilts)}};
    return text.internal("Curve3D", node.key, {{"_data", Variant::dictionary(data)}, {"point_count", pieces + 1}});
}

/// From one node to another, both given from the root.
QString pathBetween(const QString& from, const QString& to) {
    return QString("../").repeated(from.count('/') + 1) + to;
}

/// A class's properties also go to the variables of those names that the scene's script exports.
void addVariables(const Node& node, Fields& fields) {
    static const QRegularExpression fit(R"(\A[a-z][a-z0-9_]*\z)");
    static const QStringList ofEveryNode{"name",  "script", "owner",      "transform", "position",   "rotation",
                                         "scale", "basis",  "quaternion", "visible",   "multiplayer"};
    for (const QString& key : node.classProperties.keys()) {
        if (const QString name = QString(key).replace('-', '_');
            fit.match(name).hasMatch() && !ofEveryNode.contains(name)) {
            fields.emplace_back(name, Variant::of(node.classProperties[key]));
        }
    }
}

class NodeWriter {
public:
    explicit NodeWriter(SceneWriter& writer) : writer_(writer), nodes_(writer.tree.nodes) {}

    void run() {
        for (const char* part : {"Mesh", "Shape", "Model", "Occluder"}) { // No object may take these names.
            writer_.folder.nodeName(part, part);
        }
        for (const Node& node : nodes_) {
            const QString name = writer_.folder.nodeName(node.key, node.name);
            const QString parent = parentPathOf(node);
            writer_.paths.push_back(parent == "." ? name : parent + '/' + name);
            pathsById_[node.id] = writer_.paths.back();
        }
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            add(nodes_[index], writer_.paths[index]);
        }
    }

private:
    QString sceneOf(const Node& node) const {
        const std::map<QString, QString>& scenes = writer_.scene.world().settings().godotScenes;
        const auto found = node.className.isEmpty() ? scenes.end() : scenes.find(node.className);
        if (found == scenes.end() || found->second.isEmpty()) {
            return {};
        }
        return found->second.contains("://") ? found->second : "res://" + found->second;
    }

    bool isOnBone(const Node& node) const { return !node.bone.isEmpty() && sceneOf(nodes_[node.parent]).isEmpty(); }

    QString parentPathOf(const Node& node) {
        if (node.parent < 0) {
            return ".";
        }
        if (!isOnBone(node)) {
            return writer_.paths[node.parent];
        }
        return writer_.paths[node.parent] + "/Model/" + GltfRig::skeletonName + "/Skeleton3D/" +
               writer_.folder.nodeName(node.key + " hold", node.name + " hold");
    }

    void addHold(const Node& node, const QString& path) {
        const Model& model = *nodes_[node.parent].rig->model;
        const std::vector<Bone>& bones = model.content().bones;
        QString bone = GltfRig::boneNamesOf(model)[std::ranges::find(bones, node.bone, &Bone::name) - bones.begin()];
        writer_.add(path.section('/', 0, -2), path.section('/', -1),
                    {.type = "BoneAttachment3D", .fields = {{"bone_name", bone.replace(':', '_').replace('/', '_')}}});
    }

    void addFacts(const Node& node, const QString& path, Fields& fields) const {
        if (node.id == 0) {
            return;
        }
        fields.emplace_back("metadata/id", qint64{node.id});
        fields.emplace_back("metadata/class", node.className.isEmpty() ? node.kind : node.className);
        if (!path.endsWith(node.name) && node.name != node.kind && node.name != node.className) {
            fields.emplace_back("metadata/name", node.name);
        }
        if (!node.properties.empty()) {
            fields.emplace_back("metadata/properties", Variant::of(node.properties));
        }
        std::vector<Variant> links;
        for (const ObjectId id : node.links) {
            if (const auto target = pathsById_.find(id); target != pathsById_.end()) {
                links.push_back(Variant::made("NodePath", {pathBetween(path, target->second)}));
            }
        }
        if (!links.empty()) {
            fields.emplace_back("metadata/links", Variant::list(links));
        }
    }

    void add(const Node& node, const QString& path) {
        const QString parent = path.contains('/') ? path.section('/', 0, -2) : ".";
        SceneNode result{typeOf(node)};
        glm::dmat4 transform = writer_.tree.localFrameOf(node);
        if (isOnBone(node)) {
            addHold(node, parent);
        } else if (node.parent >= 0) {
            transform = glm::inverse(nodes_[node.parent].frame) * node.frame;
        }
        const QString scene = sceneOf(node);
        if (!scene.isEmpty()) {
            result.instance = writer_.text.external("PackedScene", scene);
            transform = transform * Placement{.stretch = node.scale}.matrix();
            addVariables(node, result.fields);
        } else if (node.lamp) {
            describeLamp(node, writer_.hasFillProbes, result);
        } else if (node.curve && !node.collider) {
            result = {.type = "Path3D", .fields = {{"curve", curveOf(writer_.text, node)}}};
        }
        describeSound(writer_, node, result);
        describeParticles(writer_, node, result);
        result.fields.insert(result.fields.begin(), {"transform", transform});
        addFacts(node, path, result.fields);

        // From version 4.6, Godot follows a node by this when it is renamed or moved.
        const auto uniqueId =
            static_cast<int>(qFromLittleEndian<quint32>(digestOf(node.key.toUtf8()).data()) % INT32_MAX + 1);
        Fields attributes{{"unique_id", uniqueId}};
        if (node.id != 0) {
            attributes.emplace_back("groups", Variant::list({node.className.isEmpty() ? node.kind : node.className}));
        }
        writer_.add(parent, path.section('/', -1), result, attributes);
        if (scene.isEmpty()) {
            addLook(node, path);
            addShape(node, path);
        }
    }

    void addLook(const Node& node, const QString& path) {
        const glm::dmat4 scale = Placement{.stretch = node.scale}.matrix();
        if (node.mesh) {
            Fields fields{{"transform", scale},
                          {"mesh", writer_.file("ArrayMesh", writer_.resources.mesh(*node.mesh))}};
            if (!node.mesh->isLit) {
                fields.emplace_back("gi_mode", litByProbes);
            }
            if (const std::optional<Variant> water = waterMaterialOf(writer_, node)) {
                fields.insert(fields.end(), {{"material_override", *water}, {"cast_shadow", 0}});
            }
            if (node.occludes) { // The sun would otherwise shine in through the backs of the walls.
                fields.emplace_back("cast_shadow", castsFromBothSides);
            }
            const QString mesh = writer_.add(path, "Mesh", {.type = "MeshInstance3D", .fields = fields});
            if (node.mesh->isLit) {
                writer_.litMeshes.emplace_back(mesh, node.lightArea);
            }
        }
        if (const QString occluder = node.occludes ? writer_.resources.occluder(*node.mesh) : QString();
            !occluder.isEmpty()) {
            writer_.add(
                path, "Occluder",
                {.type = "OccluderInstance3D", .fields = {{"occluder", writer_.file("ArrayOccluder3D", occluder)}}});
        }
        if (!node.rig) {
            return;
        }
        const Variant scene = writer_.file("PackedScene", writer_.resources.model(*node.rig));
        const QString model = writer_.add(path, "Model", {.instance = scene, .fields = {{"transform", scale}}});
        if (const Clip* clip = node.rig->model->findClip(node.clip)) {

            writer_.add(model, "AnimationPlayer",
                        {.type = nullptr, .fields = {{"autoplay", animationNameOf(*node.rig->model, *clip)}}});
        }
        writer_.editable.append(model);
    }

    void addShape(const Node& node, const QString& path) {
        Fields fields;
        const Vec3 size = glm::max(node.box.max - node.box.min, 0.001);
        if (node.collider) {
            fields.emplace_back("shape", writer_.file("Shape3D", writer_.resources.shape(*node.collider, node.name)));
        } else if (node.physics == Physics::Walker) {
            const double radius = std::min({size.x, size.y, size.z}) / 2;
            fields.emplace_back(
                "shape", writer_.text.internal("CapsuleShape3D", node.key, {{"radius", radius}, {"height", size.y}}));
        } else if (node.physics != Physics::None) {
            fields.emplace_back("shape", writer_.text.internal("BoxShape3D", node.key, {{"size", size}}));
        } else {
            return;
        }
        if (!node.collider) {
            fields.emplace_back("transform", Motion::by(node.box.centre()).matrix);
        }
        writer_.add(path, "Shape", {.type = "CollisionShape3D", .fields = fields});
    }

    SceneWriter& writer_;
    const std::vector<Node>& nodes_;
    std::map<ObjectId, QString> pathsById_;
};

} // namespace

void addNodes(SceneWriter& writer) {
    NodeWriter(writer).run();
}

} // namespace corbel::godot
