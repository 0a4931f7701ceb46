// Entities and lights, each a node with its properties as extras.
#include "operations/objects.h"
#include "core/text.h"
#include "formats/property_json.h"
#include "game/scripting/entity_classes.h"
#include "gltf/gltf_file.h"

#include <QJsonArray>

#include <numbers>
#include <span>

namespace corbel::gltf {
namespace {

using Json = tinygltf::Value;

Json jsonOf(const QJsonValue& json) {
    if (json.isArray()) {
        const QJsonArray list = json.toArray();
        Json::Array items;
        std::transform(list.begin(), list.end(), std::back_inserter(items), jsonOf);
        return Json(items);
    }
    if (json.isBool()) {
        return Json(json.toBool());
    }
    return json.isDouble() ? Json(json.toDouble()) : Json(json.toString().toStdString());
}

void place(tinygltf::Node& node, const Vec3& position, double yaw, double pitch = 0) {
    const glm::dquat turn =
        glm::angleAxis(glm::radians(yaw), Vec3(0, 1, 0)) * glm::angleAxis(glm::radians(pitch), Vec3(1, 0, 0));
    node.translation = {position.x, position.y, position.z};
    node.rotation = {turn.x, turn.y, turn.z, turn.w};
}

/// Its class's properties with their types, defaults included, and whatever else it carries as text.
Json extrasOf(const Entity& entity, const EntityClass& kind) {
    Json::Object extras;
    for (const auto& [key, text] : entity.attributes) {
        extras[key.toStdString()] = Json(text.toStdString());
    }
    for (const Field& field : kind.properties) {
        extras[field.name] = jsonOf(toJson(kind.valueOf(entity, QString::fromStdString(field.name))));
    }
    extras["id"] = Json(entity.id);
    for (const char* name : {"class", "model", "clip", "size", "hidden", "targets"}) {
        if (const Value value = propertyNamed<Entity>(name).get(entity);
            value != propertyNamed<Entity>(name).get({.className = {}})) {
            extras[name] = jsonOf(toJson(value));
        }
    }
    return Json(extras);
}

/// From version 2.8.12, tinygltf has a member for this and drops an extension that is written by hand.
void nameLight(auto& node, int light) {
    if constexpr (requires { node.light; }) {
        node.light = light;
    } else {
        node.extensions["KHR_lights_punctual"] = Json(Json::Object{{"light", Json(light)}});
    }
}

void addLight(File& file, const Light& light, const QString& name) {
    constexpr double lumensPerWatt = 683; // As Blender converts them.
    const double brightest = std::max({light.colour.x, light.colour.y, light.colour.z, 1.0});
    const bool parallel = light.kind == LightKind::Directional;
    tinygltf::Light& result = file.model.lights.emplace_back();
    result.name = name.toStdString();
    result.type = std::array{"point", "spot", "directional"}[static_cast<int>(light.kind)];
    result.color = {light.colour.x / brightest, light.colour.y / brightest, light.colour.z / brightest};
    result.intensity = (light.on ? light.power : 0) * brightest * lumensPerWatt / (parallel ? 1 : 4 * std::numbers::pi);
    result.range = parallel ? 0 : light.range;
    result.spot.outerConeAngle = glm::radians(light.cone / 2);
    result.spot.innerConeAngle = 0.8 * result.spot.outerConeAngle;
    file.useExtension("KHR_lights_punctual");
    tinygltf::Node& node = file.addNode(name);
    place(node, light.position, light.yaw, light.pitch);
    nameLight(node, static_cast<int>(file.model.lights.size()) - 1);
    node.extras = Json(Json::Object{{"id", Json(light.id)}, {"baked", Json(light.isBaked())}});
}

} // namespace

int addModelMesh(File& file, const ModelInstance& instance) {
    const ModelContent& content = instance.model->content();
    const std::vector<glm::vec3> points = instance.model->points(instance.skin);
    std::vector<tinygltf::Primitive> primitives;
    for (const ModelPart& part : content.parts) {
        Triangles triangles;
        std::map<std::uint32_t, std::uint32_t> numbers;
        bool mirrored = false;
        for (const std::uint32_t index : std::span(content.indices).subspan(part.firstIndex, part.indexCount)) {
            const auto [number, isNew] = numbers.try_emplace(index, static_cast<std::uint32_t>(numbers.size()));
            const ModelVertex& vertex = content.vertices[index];
            const glm::mat3 axes(instance.skin.joints[vertex.joints[0]]);
            if (isNew) {
                triangles.positions.push_back(points[index]);
                triangles.normals.push_back(glm::transpose(glm::inverse(axes)) * vertex.normal);
                triangles.texturePoints.push_back(vertex.uv);
            }
            triangles.indices.push_back(number->second);
            mirrored = glm::determinant(axes) < 0;
            if (mirrored && triangles.indices.size() % 3 == 0) {
                std::swap(triangles.indices.back(), triangles.indices[triangles.indices.size() - 2]);
            }
        }
        if (part.indexCount > 0) {
            const QString name =
                instance.material.isEmpty() ? materialOf(*instance.model, instance.name, part) : instance.material;
            primitives.push_back(file.primitive(triangles, file.material(name, false, part.colour)));
        }
    }
    return file.addMesh(instance.name, primitives);
}

void addEntities(File& file, const Scene& scene) {
    const std::shared_ptr<const Classes> classes = classesOf(scene.world());
    std::map<std::tuple<std::shared_ptr<const Model>, QString, QString>, int> meshes;
    for (const Entity& entity : scene.entities()) {
        int mesh = -1;
        if (const std::optional<ModelInstance> instance = scene.models.instanceOf(entity)) {
            const auto [entry, isNew] = meshes.try_emplace({instance->model, entity.clip, entity.material});
            mesh = entry->second = isNew ? addModelMesh(file, *instance) : entry->second;
            if (!instance->model->clips().empty()) {
                file.report.append(Text::tr("“%1” is exported in one pose, without its clips.").arg(entity.model));
            }
        } else if (!entity.model.isEmpty() && !entity.hidden) {
            file.report.append(scene.models.load(entity.model).error().message);
        }
        tinygltf::Node& node = file.addNode(titleOf(scene.world(), entity.id));
        place(node, entity.position, entity.yaw);
        node.scale = {entity.scale, entity.scale, entity.scale};
        node.mesh = mesh;
        node.extras = extrasOf(entity, classes->of(entity));
    }
}

void addLights(File& file, const World& world) {
    for (const Light& light : world.all<Light>()) {
        addLight(file, light, titleOf(world, light.id));
    }
    bool outdoors = false;
    for (const CellPos cluster : world.clusters()) {
        world.chunk(cluster).forEachKind([&](const Cell& cell, int) { outdoors = outdoors || cell.sky; });
    }
    if (const WorldSettings& settings = world.settings(); outdoors && settings.sunStrength > 0) {
        addLight(file,
                 {.kind = LightKind::Directional,
                  .colour = settings.sunColour,
                  .power = settings.sunStrength * std::numbers::pi,
                  .yaw = settings.sunYaw + 180,
                  .pitch = -settings.sunPitch},
                 Text::tr("Sun"));
    }
}

} // namespace corbel::gltf
