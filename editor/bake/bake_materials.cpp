#include "bake/bake_materials.h"

#include "assets/material_maps.h"
#include "assets/materials.h"

namespace corbel {

void BakeMaterials::update(const World& world, const QString& folder, bool reload) {
    if (reload || folder != folder_) {
        imageColours_.clear();
    }
    if (reload || folder != folder_ || world.materials() != world_.materials()) {
        byName_.clear();
        owns_.clear();
    }
    world_ = world;
    folder_ = folder;
}

BakeMaterials::Known BakeMaterials::knownOf(const Material& material) {
    if (!imageColours_.contains(material.image)) {
        const bool isPlain = material.image.isEmpty();
        imageColours_.insert(material.image, isPlain ? Vec3(1) : meanColour(materialImage(material.image, folder_)));
    }
    // An albedo of more than 1 would never settle.
    const Vec3 albedo = glm::min(material.colour * imageColours_[material.image], 1.0);
    Known known{material, {albedo, meanGlowOf(material, folder_)}};
    if (material.seeThrough() || material.cutOut || material.blends) {
        known.film = std::make_shared<Film>(material, folder_);
    }
    return known;
}

const BakeMaterials::Known& BakeMaterials::find(const QString& name, const std::optional<Material>& own) {
    if (own && !world_.findMaterial(name)) {
        const auto found = std::ranges::find(owns_, *own, &Known::material);
        return found == owns_.end() ? owns_.emplace_back(knownOf(*own)) : *found;
    }
    if (!byName_.contains(name)) {
        byName_[name] = knownOf(resolveMaterial(world_, name, folder_));
    }
    return byName_[name];
}

Reflectance BakeMaterials::reflectanceOf(const Chart& chart) {
    if (chart.sky) {
        return {};
    }
    Reflectance mean = find(chart.material.nameIn(world_)).reflectance;
    for (const auto& [material, share] : chart.coats) {
        const Reflectance& coat = find(world_.materialName(material)).reflectance;
        mean = {glm::mix(mean.albedo, coat.albedo, share), glm::mix(mean.glow, coat.glow, share)};
    }
    return mean;
}

Films BakeMaterials::cutOutsOf(const ClusterMesh& mesh) {
    Films films;
    for (const MeshBatch& batch : mesh.batches) {
        if (batch.sky) {
            continue;
        }
        const Known& known = find(batch.material.nameIn(world_));
        const int end = batch.firstIndex + batch.indexCount;
        for (int first = batch.firstIndex; known.material.cutOut && first < end; first += 3) {
            const auto pointAt = [&](int corner) { return mesh.vertices[mesh.indices[first + corner]].texture; };
            films.put(first / 3, known.film, {pointAt(0), pointAt(1), pointAt(2)});
        }
    }
    return films;
}

void BakeMaterials::addTo(Occluder& occluder, const TriangleMesh& mesh, const std::vector<TriangleMesh::Part>& parts,
                          const glm::dmat4& matrix) {
    const std::vector<glm::vec3> corners = mesh.corners(matrix);
    const int second = glm::determinant(matrix) < 0 ? 2 : 1; // As corners() has them.
    for (const TriangleMesh::Part& part : parts) {
        const Known& known = find(part.material, part.own);
        const bool isGlass = known.material.seeThrough();
        if (!isGlass && known.material.blends && known.material.opacity < known.material.cutOff) {
            continue;
        }
        FilmedTriangles& to = isGlass ? occluder.glass : occluder.opaque;
        for (int first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
            const auto pointAt = [&](int corner) { return mesh.texturePoints[mesh.indices[first + corner]]; };
            if (known.film) {
                to.films.put(to.corners.size() / 3, known.film, {pointAt(0), pointAt(second), pointAt(3 - second)});
            }
            to.corners.insert(to.corners.end(), {corners[first], corners[first + 1], corners[first + 2]});
        }
        occluder.albedos.resize(occluder.opaque.corners.size() / 3, known.reflectance.albedo);
        occluder.isThin = occluder.isThin || (known.film && !isGlass); // Leaves have no inside.
    }
}

} // namespace corbel
