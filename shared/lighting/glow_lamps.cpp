#include "lighting/glow_lamps.h"

#include "assets/material_maps.h"
#include "assets/materials.h"

#include <map>
#include <numbers>

namespace corbel {
namespace {

/// The metres across the piece of a face that one lamp stands for.
constexpr double glowPieceSize = 2;

/// Each member is a sum over its area.
struct GlowPiece {
    double area = 0;
    Vec3 point;
    Vec3 normal;
    Vec3 light;
};

/// By the cube that they lie in, and the way that they face.
using GlowPieces = std::map<std::array<int, 6>, GlowPiece>;

void addGlowingTriangle(GlowPieces& pieces, std::array<Vec3, 3> corners, const Vec3& glow) {
    const auto lengthFrom = [&](int corner) { return glm::distance(corners[corner], corners[(corner + 1) % 3]); };
    std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, lengthFrom));
    if (lengthFrom(0) > glowPieceSize / 2) {
        const Vec3 half = (corners[0] + corners[1]) / 2.0;
        addGlowingTriangle(pieces, {corners[0], half, corners[2]}, glow);
        addGlowingTriangle(pieces, {half, corners[1], corners[2]}, glow);
        return;
    }
    const Vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0;
    const double area = glm::length(across);
    if (area == 0) {
        return;
    }
    const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0;
    const glm::ivec3 cube(glm::floor(middle / glowPieceSize + 1e-4));
    const glm::ivec3 facing(glm::round(across / area));
    GlowPiece& piece = pieces[{cube.x, cube.y, cube.z, facing.x, facing.y, facing.z}];
    piece.area += area;
    piece.point += middle * area;
    piece.normal += across;
    piece.light += glow * area;
}

Lamp lampFor(const GlowPiece& piece, ObjectId id) {
    constexpr double faintest = 0.003;
    constexpr double clearance = 0.05;
    const Vec3 normal = glm::normalize(piece.normal);
    const double strongest = std::max({piece.light.x, piece.light.y, piece.light.z});
    // A face gives light * cos / (pi d^2) along its normal, and a lamp colour * power * cos / (4 pi^2 d^2).
    return {.id = id,
            .position = piece.point / piece.area + normal * clearance,
            .colour = piece.light / strongest,
            .power = 4 * std::numbers::pi * strongest,
            .range = std::clamp(std::sqrt(strongest / std::numbers::pi / faintest), glowPieceSize, 16.0),
            .size = std::sqrt(piece.area / std::numbers::pi),
            .yaw = yawOf(normal),
            .pitch = pitchOf(normal),
            .isFace = true};
}

} // namespace

Vec3 GlowLamps::glowOf(const World& world, const QString& name) {
    if (!glows_.contains(name)) {
        glows_.insert(name, meanGlowOf(resolveMaterial(world, name, folder_), folder_));
    }
    return glows_[name];
}

void GlowLamps::prepareGlowing(const World& world, const LevelMesh& meshes) {
    std::vector<bool> glows;
    for (const QString& name : world.materialNames()) {
        glows.push_back(glowOf(world, name) != Vec3());
    }
    if (std::ranges::count(glows, true) == 0) {
        return;
    }
    std::vector<CellPos> clusters;
    for (const CellPos cluster : world.clusters()) {
        bool hasGlow = false;
        world.chunk(cluster).forEachKind([&](const Cell& cell, int) {
            forEachFinish(cell, [&](const Finish& finish) { hasGlow = hasGlow || glows[finish.material]; });
        });
        if (hasGlow) { // The edge of a slab is meshed with the cell that it looks into.
            for (const CellPos around : CellRect::of(cluster).grown(1).intersected(world.clusters())) {
                clusters.push_back(around);
            }
        }
    }
    meshes.prepare(clusters);
}

std::vector<Lamp> GlowLamps::lampsOn(const World& world, const ClusterMesh& mesh, int cluster) {
    GlowPieces pieces;
    for (const MeshBatch& batch : mesh.batches) {
        if (batch.sky) {
            continue;
        }
        const Vec3 glow = glowOf(world, batch.material.nameIn(world));
        const int end = batch.firstIndex + batch.indexCount;
        for (int first = batch.firstIndex; glow != Vec3() && first < end; first += 3) {
            const auto corner = [&](int which) { return Vec3(mesh.vertices[mesh.indices[first + which]].position); };
            addGlowingTriangle(pieces, {corner(0), corner(1), corner(2)}, glow);
        }
    }

    constexpr ObjectId idsOfACluster = 1 << 24;
    std::vector<Lamp> lamps;
    for (const auto& [place, piece] : pieces) {
        lamps.push_back(lampFor(piece, (cluster - world.clusterCount()) * idsOfACluster + std::ssize(lamps)));
    }
    return lamps;
}

void GlowLamps::update(const World& world, const LevelMesh& meshes, const QString& folder) {
    bool hasChanged =
        materials_ != world.materials() || folder_ != folder || std::ssize(clusters_) != world.clusterCount();
    if (hasChanged) {
        materials_ = world.materials();
        folder_ = folder;
        glows_.clear();
        clusters_.assign(world.clusterCount(), {});
    }
    if (meshes.generation() != generation_ || (hasChanged && generation_ > 0)) {
        generation_ = meshes.generation();
        prepareGlowing(world, meshes);
    }
    for (int index = 0; index < world.clusterCount(); ++index) {
        if (const std::shared_ptr<const ClusterMesh>& mesh = meshes.meshSoFar(index); mesh != clusters_[index].mesh) {
            std::vector<Lamp> lamps = mesh ? lampsOn(world, *mesh, index) : std::vector<Lamp>();
            hasChanged = hasChanged || lamps != clusters_[index].lamps;
            clusters_[index] = {mesh, std::move(lamps)};
        }
    }
    if (!hasChanged) {
        return;
    }
    std::vector<Lamp> all;
    for (const Cluster& cluster : clusters_) {
        all.insert(all.end(), cluster.lamps.begin(), cluster.lamps.end());
    }
    lamps_ = SharedValue(std::move(all));
}

} // namespace corbel
