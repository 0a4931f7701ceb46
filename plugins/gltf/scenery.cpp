// Decals, water and particles. glTF has none of them, so each comes as near as it can, with its properties as extras.
#include "gltf_file.h"

#include "formats/property_json.h"
#include "scene/decal_mesh.h"

namespace corbel::gltf {
namespace {

template <typename T>
tinygltf::Node& addNodeOf(File& file, const T& object) {
    tinygltf::Node& node = file.addNode(object.name.isEmpty() ? T::word : object.name);
    QJsonObject properties = writeProperties(object);
    properties["type"] = T::word;
    node.extras = extrasFrom(properties, object.id);
    return node;
}

int addDecalMesh(File& file, const Scene& scene, const Sheet& sheet, const Decal& decal) {
    constexpr float lift = 0.004F; // glTF has no depth offset, so it floats a little, and over any coat.
    const World& world = scene.world();
    std::vector<tinygltf::Primitive> primitives;
    for (const CellPos cluster : clustersOf(world.cellsUnder(decal.bounds()).grown(1).intersected(world.bounds()))) {
        const ClusterMesh* under = scene.meshes().mesh(world.clusterIndex(cluster)).get();
        if (!under) {
            continue;
        }
        const LightPage* page = scene.baked().page(world.clusterIndex(cluster)).get();
        const bool isLit = sheet.corners.contains(page);
        Triangles triangles;
        for (const MeshVertex& vertex : decalMeshOn(decal, *under)) {
            triangles.indices.push_back(static_cast<std::uint32_t>(triangles.positions.size()));
            triangles.positions.push_back(vertex.position + vertex.normal * lift);
            triangles.normals.push_back(vertex.normal);
            triangles.texturePoints.push_back(vertex.texture);
            triangles.colours.emplace_back(1, 1, 1, vertex.cover);
            if (isLit) {
                triangles.lightPoints.push_back(sheet.pointOf(page, vertex.texel));
            }
        }
        if (!triangles.indices.empty()) {
            primitives.push_back(file.primitive(triangles, file.blendedMaterial(decal.material, isLit)));
        }
    }
    return file.addMesh(decal.material, primitives);
}

int addWaterMesh(File& file, const Water& water) {
    constexpr double waterIndex = 1.333;
    Triangles triangles{.indices = {0, 1, 2, 0, 2, 3}};
    for (const Vec3& corner : water.corners()) {
        triangles.positions.emplace_back(corner);
        triangles.normals.emplace_back(0, 1, 0);
        triangles.texturePoints.emplace_back(ground(corner));
    }
    const Material clear{.colour = glm::min(water.colour, 1.0),
                         .kind = MaterialKind::Glass,
                         .roughness = 0.05,
                         .refraction = waterIndex};
    return file.addMesh(Water::word, {file.primitive(triangles, file.material({}, false, clear))});
}

} // namespace

void addScenery(File& file, const Scene& scene, const Sheet& sheet) {
    const World& world = scene.world();
    for (const Decal& decal : world.all<Decal>()) {
        const int mesh = addDecalMesh(file, scene, sheet, decal);
        addNodeOf(file, decal).mesh = mesh;
    }
    for (const Water& water : world.all<Water>()) {
        const int mesh = addWaterMesh(file, water);
        addNodeOf(file, water).mesh = mesh;
    }
    for (const Particles& source : world.all<Particles>()) {
        addNodeOf(file, source).translation = {source.position.x, source.position.y, source.position.z};
    }
    file.model.extras = extrasFrom(writeProperties(world.settings()), 0);
}

} // namespace corbel::gltf
