// What a GltfFile has besides its materials.
#include "assets/models/bone_frames.h"
#include "exporting/gltf_file.h"

#include <QJsonArray>
#include <QJsonObject>
#include <sstream>

namespace corbel::exporting {
namespace {

template <typename T>
std::vector<T> columnOf(const Piece& piece, T Vertex::*member) {
    std::vector<T> values;
    std::ranges::transform(piece.vertices, std::back_inserter(values), member);
    return values;
}

} // namespace

GltfFile::GltfFile(QString folder) : folder_(std::move(folder)) {
    model.asset.generator = "Corbel";
    model.buffers.emplace_back();
    model.scenes.emplace_back();
    model.defaultScene = 0;
}

int GltfFile::addView(QByteArrayView bytes, int target) {
    std::vector<unsigned char>& data = model.buffers[0].data;
    data.resize((data.size() + 3) / 4 * 4);
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.insert(data.end(), bytes.begin(), bytes.end());
    return static_cast<int>(model.bufferViews.size()) - 1;
}

int GltfFile::addAccessor(QByteArrayView bytes, std::size_t count, int type, Use use, int component) {
    constexpr std::array targets{TINYGLTF_TARGET_ARRAY_BUFFER, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER, 0};
    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = addView(bytes, targets[static_cast<int>(use)]);
    accessor.componentType = component;
    accessor.count = count;
    accessor.type = type;
    return static_cast<int>(model.accessors.size()) - 1;
}

int GltfFile::addPoints(const std::vector<glm::vec3>& points) {
    const int accessor = addAccessor(points, TINYGLTF_TYPE_VEC3, Use::Vertices);
    Box bounds;
    for (const glm::vec3& point : points) {
        bounds.add(point);
    }
    model.accessors[accessor].minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
    model.accessors[accessor].maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    return accessor;
}

tinygltf::Primitive GltfFile::primitive(const Piece& piece, bool isLit, const glm::vec4& lightArea) {
    tinygltf::Primitive result;
    result.mode = TINYGLTF_MODE_TRIANGLES;
    result.material = material(piece.material, isLit);
    result.indices =
        addAccessor(piece.indices, TINYGLTF_TYPE_SCALAR, Use::Indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    result.attributes["POSITION"] = addPoints(columnOf(piece, &Vertex::position));
    result.attributes["NORMAL"] = addAccessor(columnOf(piece, &Vertex::normal), TINYGLTF_TYPE_VEC3, Use::Vertices);
    result.attributes["TEXCOORD_0"] = addAccessor(columnOf(piece, &Vertex::uv), TINYGLTF_TYPE_VEC2, Use::Vertices);
    if (!piece.material.normalMap.isEmpty()) {
        result.attributes["TANGENT"] =
            addAccessor(columnOf(piece, &Vertex::tangent), TINYGLTF_TYPE_VEC4, Use::Vertices);
    }
    if (piece.material.vertexColours) {
        result.attributes["COLOR_0"] = addAccessor(columnOf(piece, &Vertex::colour), TINYGLTF_TYPE_VEC4, Use::Vertices);
    }
    if (isLit || !piece.material.onSecondUv.empty()) {
        std::vector<glm::vec2> points = columnOf(piece, &Vertex::secondUv);
        for (glm::vec2& point : points) {
            point = glm::vec2(lightArea) + point * glm::vec2(lightArea.z, lightArea.w);
        }
        result.attributes["TEXCOORD_1"] = addAccessor(points, TINYGLTF_TYPE_VEC2, Use::Vertices);
    }
    return result;
}

int GltfFile::addMesh(const Mesh& mesh, const glm::vec4& lightArea) {
    tinygltf::Mesh result;
    result.name = mesh.name.toStdString();
    for (const Piece& piece : mesh.pieces) {
        if (!piece.indices.empty()) {
            result.primitives.push_back(primitive(piece, mesh.isLit, lightArea));
        }
    }
    model.meshes.push_back(std::move(result));
    return static_cast<int>(model.meshes.size()) - 1;
}

int GltfFile::addCollisionMesh(const QString& name, const Soup& triangles) {
    tinygltf::Primitive unseen;
    unseen.mode = TINYGLTF_MODE_TRIANGLES;
    unseen.material = material({.name = "collision", .cutOut = true, .opacity = 0});
    unseen.attributes["POSITION"] = addPoints(triangles);
    tinygltf::Mesh& mesh = model.meshes.emplace_back();
    mesh.name = name.toStdString();
    mesh.primitives = {unseen};
    return static_cast<int>(model.meshes.size()) - 1;
}

int GltfFile::addNode(const QString& name, int parent, const glm::dmat4& matrix) {
    const auto index = static_cast<int>(model.nodes.size());
    std::vector<int>& siblings = parent < 0 ? model.scenes[0].nodes : model.nodes[parent].children;
    siblings.push_back(index);
    model.nodes.emplace_back().name = name.toStdString();
    if (matrix != glm::dmat4(1)) {
        setTransform(model.nodes.back(), transformOf(matrix));
    }
    return index;
}

void GltfFile::useExtension(const std::string& name) {
    if (std::ranges::find(model.extensionsUsed, name) == model.extensionsUsed.end()) {
        model.extensionsUsed.push_back(name);
    }
}

QByteArray GltfFile::bytes() {
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr); // The images are in the buffer already.
    writer.WriteGltfSceneToStream(&model, stream, false, true);
    return QByteArray::fromStdString(stream.str());
}

Transform transformOf(const glm::dmat4& matrix) {
    glm::mat3 axes = unscaledAxesOf(matrix);
    if (glm::determinant(axes) < 0) {
        axes[0] = -axes[0];
    }
    Transform transform{.translation = glm::vec3(matrix[3]), .rotation = glm::normalize(glm::quat_cast(axes))};
    for (int axis = 0; axis < 3; ++axis) {
        transform.scale[axis] = glm::dot(axes[axis], glm::vec3(matrix[axis]));
    }
    return transform;
}

void setTransform(tinygltf::Node& node, const Transform& transform) {
    const auto& [translation, rotation, scale] = transform;
    const glm::dquat turn = glm::normalize(glm::dquat(rotation));
    node.translation = {translation.x, translation.y, translation.z};
    node.rotation = {turn.x, turn.y, turn.z, turn.w};
    node.scale = {scale.x, scale.y, scale.z};
}

tinygltf::Value gltfValueOf(const QJsonValue& json) {
    using tinygltf::Value;
    if (json.isArray()) {
        const QJsonArray list = json.toArray();
        Value::Array items;
        std::transform(list.begin(), list.end(), std::back_inserter(items), gltfValueOf);
        return Value(items);
    }
    if (json.isObject()) {
        const QJsonObject object = json.toObject();
        Value::Object entries;
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            entries[entry.key().toStdString()] = gltfValueOf(entry.value());
        }
        return Value(entries);
    }
    if (json.isBool()) {
        return Value(json.toBool());
    }
    if (json.isDouble()) { // tinygltf's whole numbers have 32 bits. A larger id is exact as a double.
        return json.toInt() == json.toDouble() ? Value(json.toInt()) : Value(json.toDouble());
    }
    return Value(json.toString().toStdString());
}

} // namespace corbel::exporting
