#include "lighting/baked_light.h"
#include "lighting/detail_lumels.h"

#include <span>

namespace corbel {

namespace {

/// A cluster's baked light on a new atlas. Faces that the old one lacks take the draft's light.
BakedCluster carried(const Atlas& from, const BakedCluster& old, const ClusterMesh& mesh, const World& world,
                     CellPos cluster, const LightPage& draft) {
    const Atlas& to = *mesh.atlas;
    BakedCluster result{to.hash, {std::vector<std::uint32_t>(to.pageTexels()), to.page.x}, old.probes};
    const glm::vec3 ambient(world.settings().ambient);
    carryOver(from, old.page.texels, to, result.page.texels, &Chart::texels, [&](const Chart& chart) {
        const Lattice& texels = chart.texels;
        const auto inCells = [&](int x, int y) {
            return ground(chart.pointAt(texels.uvOf(x, y))) / world.cellSize() - cellsOf(cluster).origin().point();
        };
        const Vec2 first = inCells(0, 0);
        const glm::dmat2 steps(inCells(1, 0) - first, inCells(0, 1) - first);
        for (const CellPos texel : CellRect{0, 0, texels.size.x, texels.size.y}) {
            glm::vec3 light;
            if (chart.detail < 0) {
                light = draft.sample(first + steps * texel.point(), chart.layer);
            } else {
                light = lightOnDetail(draft, mesh.details[chart.detail], chart.pointAt(texels.uvOf(texel.x, texel.z)));
            }
            result.page.texels[texels.index(texel.x, texel.z)] = packLight(glm::max(light - ambient, 0.0F));
        }
    });
    to.pad(result.page.texels);
    if (!old.page.directions.empty()) {
        result.page.directions.assign(to.pageTexels(), packDirection({}, {}));
        carryOver(from, old.page.directions, to, result.page.directions, &Chart::texels, [](const Chart&) {});
        to.pad(result.page.directions);
    }
    return result;
}

bool fits(const BakedCluster& baked, const Atlas& atlas) {
    return baked.layout == atlas.hash && baked.page.width == atlas.page.x &&
           baked.page.texels.size() == atlas.pageTexels();
}

bool holds(const Chart& chart, const Vec3& point, const Vec3& normal) {
    const bool inItsPlane =
        glm::dot(chart.normal, normal) > 0.9999 && std::abs(glm::dot(point - chart.points[0], normal)) < 1e-4;
    return inItsPlane && chart.outsideBy(point) < planeTolerance;
}

} // namespace

void BakedLight::update(const World& world, const LevelMesh& meshes, const DraftLightmap& draft,
                        const Lightmap* lightmap) {
    if (!lightmap || lightmap->grid != world.bounds() || lightmap->clusters.empty()) {
        clusters_.clear();
        return;
    }
    if (grid_ != world.bounds()) {
        grid_ = world.bounds();
        clusters_.clear();
    }
    clusters_.resize(world.clusterCount());
    for (const CellPos pos : world.clusters()) {
        const int index = world.clusterIndex(pos);
        Cluster& cluster = clusters_[index];
        const auto& baked = lightmap->clusters[index];
        if (!meshes.mesh(index)) {
            cluster = {};
            continue;
        }
        const auto& atlas = meshes.mesh(index)->atlas;
        if (baked && fits(*baked, *atlas)) {
            cluster = {atlas, baked};
        } else if (cluster.light && cluster.light->layout != atlas->hash) {
            cluster = {atlas,
                       std::make_shared<BakedCluster>(carried(*cluster.atlas, *cluster.light, *meshes.mesh(index),
                                                              world, pos, *draft.page(index)))};
        }
    }
}

std::shared_ptr<const LightPage> BakedLight::page(int index) const {
    if (clusters_.empty() || !clusters_[index].light) {
        return nullptr;
    }
    return {clusters_[index].light, &clusters_[index].light->page};
}

std::optional<Vec3> BakedLight::on(const World& world, const Vec3& point, const Vec3& normal) const {
    if (clusters_.empty()) {
        return std::nullopt;
    }
    const CellRect nearby = CellRect::of(world.cellAt(point)).grown(1).intersected(world.bounds());
    for (const CellPos pos : clustersOf(nearby)) {
        const Cluster& cluster = clusters_[world.clusterIndex(pos)];
        if (!cluster.light) {
            continue;
        }
        const auto texelAt = [&](int index) { return unpackLight(cluster.light->page.texels[index]); };
        for (const Chart& chart : cluster.atlas->charts) {
            if (!chart.sky && holds(chart, point, normal)) {
                return chart.texels.blend(chart.uvOf(point), texelAt);
            }
        }
    }
    return std::nullopt;
}

std::optional<AmbientCube> BakedLight::around(const World& world, const DraftLightmap& draft, const Vec3& point) const {
    if (clusters_.empty()) {
        return std::nullopt;
    }
    const double reach = 1.5 * std::max(probeStride(world.cellSize()) * world.cellSize(), 1.0);
    const CellRect nearby = world.cellsUnder({point - reach, point + reach});
    AmbientCube sum{};
    float total = 0;
    for (const CellPos pos : clustersOf(nearby.intersected(world.bounds()))) {
        const auto& light = clusters_[world.clusterIndex(pos)].light;
        if (!light) {
            continue;
        }
        for (const Probe& probe : light->probes) {
            const glm::vec3 offset = (probe.position - glm::vec3(point)) / static_cast<float>(reach);
            const float nearness = 1 - glm::dot(offset, offset);
            if (nearness <= 0 || !draft.inSight(point, probe.position)) {
                continue;
            }
            const float weight = nearness * nearness * nearness;
            total += weight;
            for (int face = 0; face < 6; ++face) {
                sum[face] += unpackLight(probe.light[face]) * weight;
            }
        }
    }
    if (total == 0) {
        return std::nullopt;
    }
    for (glm::vec3& face : sum) {
        face /= total;
    }
    return sum;
}

Lightmap BakedLight::asShown(Lightmap lightmap) const {
    for (std::size_t index = 0; index < clusters_.size(); ++index) {
        lightmap.clusters[index] = clusters_[index].light;
    }
    return lightmap;
}

} // namespace corbel
