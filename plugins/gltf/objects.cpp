// A level's objects, each a node. That of an entity has its properties as extras.
#include "operations/objects.h"
#include "core/text.h"
#include "formats/property_json.h"
#include "game/scripting/entity_classes.h"
#include "gltf/gltf_file.h"
#include "scene/used_assets.h"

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
    if (json.isDouble()) {
        return Json(json.toDouble());
    }
    return Json(json.toString().toStdString());
}

/// tinygltf's whole numbers have 32 bits. A larger id is exact as a double.
Json idJson(ObjectId id) {
    if (std::in_range<int>(id)) {
        return Json(static_cast<int>(id));
    }
    return Json(static_cast<double>(id));
}

void place(tinygltf::Node& node, const Placement& placement) {
    const glm::dquat turn = glm::angleAxis(glm::radians(placement.yaw), Vec3(0, 1, 0)) *
                            glm::angleAxis(glm::radians(placement.pitch), Vec3(1, 0, 0)) *
                            glm::angleAxis(glm::radians(placement.roll), Vec3(0, 0, 1));
    const Vec3 scale = placement.stretch * placement.scale;
    node.translation = {placement.position.x, placement.position.y, placement.position.z};
    node.rotation = {turn.x, turn.y, turn.z, turn.w};
    node.scale = {scale.x, scale.y, scale.z};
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
    extras["id"] = idJson(entity.id);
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

void addLight(File& file, const Lamp& light, const QString& name) {
    constexpr double lumensPerWatt = 683; // As Blender converts them.
    const double brightest = std::max({light.colour.x, light.colour.y, light.colour.z, 1.0});
    const bool parallel = light.kind == LightKind::Directional;
    tinygltf::Light& result = file.model.lights.emplace_back();
    result.name = name.toStdString();
    result.type = std::array{"point", "spot", "directional"}[static_cast<int>(light.kind)];
    result.color = {light.colour.x / brightest, light.colour.y / brightest, light.colour.z / brightest};
    result.intensity = light.power * brightest * lumensPerWatt / (parallel ? 1 : 4 * std::numbers::pi);
    result.range = parallel ? 0 : light.range;
    result.spot.outerConeAngle = glm::radians(light.cone / 2);
    result.spot.innerConeAngle = 0.8 * result.spot.outerConeAngle;
    file.useExtension("KHR_lights_punctual");
    tinygltf::Node& node = file.addNode(name);
    place(node, {.position = light.position, .yaw = light.yaw, .pitch = light.pitch, .roll = light.roll});
    nameLight(node, static_cast<int>(file.model.lights.size()) - 1);
    node.extras = Json(Json::Object{{"id", idJson(light.id)}, {"baked", Json(light.mode == LightMode::Baked)}});
}

void addSun(File& file, const World& world) {
    bool outdoors = false;
    for (const CellPos cluster : world.clusters()) {
        world.chunk(cluster).forEachKind([&](const Cell& cell, int) { outdoors = outdoors || cell.sky; });
    }
    if (const WorldSettings& settings = world.settings(); outdoors && settings.sunStrength > 0) {
        const Lamp sun{.kind = LightKind::Directional,
                       .colour = settings.sunColour,
                       .power = settings.sunStrength * std::numbers::pi,
                       .mode = LightMode::Dynamic,
                       .yaw = settings.sunYaw + 180,
                       .pitch = -settings.sunPitch};
        addLight(file, sun, Text::tr("Sun"));
    }
}

/// The meshes of surfaces. Copies of a model share one, unless each has its own place on the lightmap.
class SurfaceMeshes {
public:
    SurfaceMeshes(File& file, const Scene& scene, const Sheet& sheet) : file_(file), scene_(scene), sheet_(sheet) {}

    /// -1 if the object shows nothing in play but a figure.
    int of(ObjectId id) {
        for (const ObjectSurface& surface : scene_.surfaces().of(id)) {
            if (surface.shown == Shown::Always && !surface.form->figure) {
                const auto [entry, isNew] =
                    known_.try_emplace({surface.form.get(), surface.material, scene_.pageOf(surface).get()});
                if (isNew) {
                    entry->second = add(surface);
                }
                return entry->second;
            }
        }
        return -1;
    }

private:
    int add(const ObjectSurface& surface) {
        const SurfaceForm& form = *surface.form;
        if (form.model && !form.model->clips().empty()) {
            file_.report.append(Text::tr("“%1” is exported in one pose, without its clips.").arg(form.modelName));
        }
        const QString name = form.model ? form.modelName : titleOf(scene_.world(), surface.owner);
        const LightPage* page = scene_.pageOf(surface).get();
        if (!sheet_.corners.contains(page)) {
            return addMesh(file_, name, form.mesh(), surface.parts());
        }

        // The front of a patch is its page's upper half, with a texel on each edge.
        const std::shared_ptr<const ChartedMesh> charts = form.patch ? nullptr : scene_.chartsOf(surface);
        const TriangleMesh& mesh = charts ? charts->mesh : form.mesh();
        const Vec2 size(page->width, page->height());
        std::vector<glm::vec2> lightPoints;
        for (const Vec2 share : mesh.lightPoints) {
            lightPoints.push_back(
                sheet_.pointOf(page, charts ? share * size : share * (size * Vec2(1, 0.5) - 1.0) + 0.5));
        }
        return addMesh(file_, name, mesh, surface.parts(), lightPoints);
    }

    File& file_;
    const Scene& scene_;
    const Sheet& sheet_;
    std::map<std::tuple<const SurfaceForm*, QString, const LightPage*>, int> known_;
};

} // namespace

tinygltf::Value extrasFrom(const QJsonObject& properties, ObjectId id) {
    Json::Object extras;
    if (id != 0) {
        extras["id"] = idJson(id);
    }
    for (auto entry = properties.begin(); entry != properties.end(); ++entry) {
        extras[entry.key().toStdString()] = jsonOf(entry.value());
    }
    return Json(extras);
}

int addMesh(File& file, const QString& name, const TriangleMesh& mesh, const std::vector<TriangleMesh::Part>& parts,
            const std::vector<glm::vec2>& lightPoints) {
    std::vector<tinygltf::Primitive> primitives;
    for (const TriangleMesh::Part& part : parts) {
        Triangles triangles;
        std::unordered_map<std::uint32_t, std::uint32_t> numbers;
        for (const std::uint32_t index : std::span(mesh.indices).subspan(part.firstIndex, part.indexCount)) {
            const auto [number, isNew] = numbers.try_emplace(index, static_cast<std::uint32_t>(numbers.size()));
            triangles.indices.push_back(number->second);
            if (!isNew) {
                continue;
            }
            triangles.positions.push_back(mesh.positions[index]);
            triangles.normals.push_back(mesh.normals[index]);
            triangles.texturePoints.push_back(mesh.texturePoints[index]);
            if (!lightPoints.empty()) {
                triangles.lightPoints.push_back(lightPoints[index]);
            } else if (part.own && !part.own->onSecondUv.empty()) {
                triangles.lightPoints.push_back(mesh.paints.empty() ? glm::vec2() : mesh.paints[index].secondUv);
            }
            if (part.own && part.own->vertexColours && !mesh.paints.empty()) {
                triangles.colours.push_back(glm::clamp(mesh.paints[index].colour, 0.0F, 1.0F));
            }
        }
        if (part.indexCount > 0) {
            primitives.push_back(
                file.primitive(triangles, file.material(part.material, !lightPoints.empty(), part.own)));
        }
    }
    return file.addMesh(name, primitives);
}

void addObjects(File& file, const Scene& scene, const Sheet& sheet) {
    const World& world = scene.world();
    const std::shared_ptr<const Classes> classes = classesOf(world);
    SurfaceMeshes meshes(file, scene, sheet);
    world.forEachObject([&](const auto& object) {
        const auto* entity = world.find<Entity>(object.id);
        const int mesh = meshes.of(object.id);
        if (mesh >= 0 || entity) {
            tinygltf::Node& node = file.addNode(titleOf(world, object.id));
            place(node, scene.placementOf(object));
            node.mesh = mesh;
            node.extras =
                entity ? extrasOf(*entity, classes->of(*entity)) : Json(Json::Object{{"id", idJson(object.id)}});
        }
    });
    for (const Light& light : world.all<Light>()) {
        Light lit = light; // One that is off is exported with no power, for a game to switch on.
        lit.power = light.on ? light.power : 0;
        lit.mode = light.isBaked() ? LightMode::Baked : LightMode::Dynamic;
        lit.on = true;
        static_cast<Placement&>(lit) = scene.placementOf(light);
        addLight(file, lit.lamp().value(), titleOf(world, light.id));
    }
    addSun(file, world);
    for (const QString& name : modelsUsedBy(world)) {
        if (const auto model = scene.models().load(name); !model) {
            file.report.append(model.error().message);
        }
    }
}

} // namespace corbel::gltf
