#include "lighting/baked_light.h"
#include "lighting/detail_lumels.h"
#include "lighting/lamps.h"

#include <span>

namespace corbel {

namespace {

/// A cluster's baked light on a new atlas. Faces that the old one lacks take the draft's light.
BakedCluster carried(const Atlas& from, const BakedCluster& old, const ClusterMesh& mesh, const World& world,
                     CellPos cluster, const DraftLightmap& drafts) {
    const Atlas& to = *mesh.atlas;
    BakedCluster result{to.hash, {std::vector<std::uint32_t>(to.pageTexels()), to.page.x}, old.probes};
    result.fillLight = old.fillLight;
    const glm::vec3 ambient(world.settings().ambient);
    carryOver(from, old.page.texels, to, result.page.texels, &Chart::texels, [&](const Chart& chart) {
        const LightPage& draft = *drafts.page(world.clusterIndex(cluster));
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

template <typename Baked>
LayerPages pagesOf(const Layered<Baked>& light) {
    LayerPages pages;
    for (const auto& [lamp, layer] : light.layers()) {
        if (light.base() && layer->page.texels.size() == light.base()->page.texels.size()) {
            pages[lamp] = {layer, &layer->page};
        }
    }
    return pages;
}

void addProbe(ProbeLight& sum, const BakedCluster& light, std::size_t probe, bool isFillOnly, const glm::vec3& weight) {
    if (probe >= (isFillOnly ? light.fillLight.size() : light.probes.size())) {
        return;
    }
    std::span<const std::uint32_t> values = light.probes[probe].light;
    if (isFillOnly) {
        values = light.fillLight[probe];
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        sum[index] += unpackLight(values[index]) * weight;
    }
}

} // namespace

void BakedLight::takeLayers(const LevelMesh& meshes, const Lightmap& lightmap, const std::vector<Lamp>& switched) {
    const auto stillFits = [&](const auto& entry) {
        const std::shared_ptr<const ClusterMesh>& mesh = meshes.mesh(entry.first);
        const std::shared_ptr<const BakedCluster>& base = clusters_[entry.first].light.base();
        return mesh && base && fits(*entry.second, *mesh->atlas);
    };
    std::map<int, Layered<BakedCluster>::Layers> ofClusters;
    std::map<ObjectId, Layered<BakedSurface>::Layers> ofSurfaces;
    levels_.clear();
    for (const Lamp& lamp : switched) {
        const auto found = lightmap.layers.find(lamp.id);
        if (found == lightmap.layers.end()) {
            continue;
        }
        const BakedLayer& layer = *found->second;
        if (layer.lamp != layerLampOf(lamp) || !std::ranges::all_of(layer.clusters, stillFits)) {
            continue;
        }
        levels_[lamp.id] = levelOf(lamp);
        for (const auto& [index, light] : layer.clusters) {
            ofClusters[index][lamp.id] = light;
        }
        for (const auto& [owner, light] : layer.surfaces) {
            ofSurfaces[owner][lamp.id] = light;
        }
    }

    for (int index = 0; index < std::ssize(clusters_); ++index) {
        if (Layered<BakedCluster>& light = clusters_[index].light;
            ofClusters.contains(index) || !light.layers().empty()) {
            light.set(light.base(), ofClusters[index]);
        }
    }
    std::erase_if(surfaces_, [&](const auto& entry) { return !lightmap.surfaces.contains(entry.first); });
    for (const auto& [owner, light] : lightmap.surfaces) {
        surfaces_[owner].set(light, ofSurfaces[owner]);
    }
}

void BakedLight::setLevels(const std::vector<Lamp>& lamps) {
    for (auto& [id, level] : levels_) {
        const auto lamp = std::ranges::find(lamps, id, &Lamp::id);
        level = lamp == lamps.end() ? glm::vec3() : levelOf(*lamp);
    }
}

void BakedLight::update(const World& world, const LevelMesh& meshes, const DraftLightmap& draft,
                        const Lightmap* lightmap, const std::vector<Lamp>& switched) {
    if (!lightmap || lightmap->grid != world.bounds() || lightmap->clusters.empty()) {
        *this = {};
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
        const std::shared_ptr<const BakedCluster> old = cluster.light.base();
        if (baked && fits(*baked, *atlas)) {
            cluster.light.set(baked, cluster.light.layers());
        } else if (old && old->layout != atlas->hash) {
            BakedCluster moved = carried(*cluster.atlas, *old, *meshes.mesh(index), world, pos, draft);
            cluster.light.set(std::make_shared<BakedCluster>(std::move(moved)), {});
        }
        cluster.atlas = atlas;
    }
    takeLayers(meshes, *lightmap, switched);
}

std::shared_ptr<const LightPage> BakedLight::page(int index) const {
    if (clusters_.empty() || !clusters_[index].light.base()) {
        return nullptr;
    }
    const std::shared_ptr<const BakedCluster>& light = clusters_[index].light.at(levels_);
    return {light, &light->page};
}

LayerPages BakedLight::layersOf(int index) const {
    return clusters_.empty() ? LayerPages() : pagesOf(clusters_[index].light);
}

std::shared_ptr<const BakedSurface> BakedLight::surface(ObjectId owner) const {
    const auto found = surfaces_.find(owner);
    return found == surfaces_.end() ? nullptr : found->second.at(levels_);
}

LayerPages BakedLight::layersOfSurface(ObjectId owner) const {
    const auto found = surfaces_.find(owner);
    return found == surfaces_.end() ? LayerPages() : pagesOf(found->second);
}

std::optional<Vec3> BakedLight::on(const World& world, const Vec3& point, const Vec3& normal) const {
    if (clusters_.empty()) {
        return std::nullopt;
    }
    const CellRect nearby = CellRect::of(world.cellAt(point)).grown(1).intersected(world.bounds());
    for (const CellPos pos : clustersOf(nearby)) {
        const Cluster& cluster = clusters_[world.clusterIndex(pos)];
        const std::shared_ptr<const BakedCluster>& light = cluster.light.at(levels_);
        if (!light) {
            continue;
        }
        const auto texelAt = [&](int index) { return unpackLight(light->page.texels[index]); };
        for (const Chart& chart : cluster.atlas->charts) {
            if (!chart.sky && holds(chart, point, normal)) {
                return chart.texels.blend(chart.uvOf(point), texelAt);
            }
        }
    }
    return std::nullopt;
}

std::optional<ProbeLight> BakedLight::around(const World& world, const DraftLightmap& draft, const Vec3& point,
                                             const ProbeQuery& query) const {
    if (clusters_.empty()) {
        return std::nullopt;
    }
    const double reach = 1.5 * std::max(probeStride(world.cellSize()) * world.cellSize(), 1.0);
    const CellRect nearby = world.cellsUnder({point - reach, point + reach});
    ProbeLight sum{};
    float total = 0;
    for (const CellPos pos : clustersOf(nearby.intersected(world.bounds()))) {
        const Layered<BakedCluster>& layered = clusters_[world.clusterIndex(pos)].light;
        const std::shared_ptr<const BakedCluster>& light = layered.at(levels_);
        if (!light || (query.isFillOnly && light->fillLight.empty())) {
            continue;
        }
        for (std::size_t index = 0; index < light->probes.size(); ++index) {
            const Probe& probe = light->probes[index];
            const glm::vec3 offset = (probe.position - glm::vec3(point)) / static_cast<float>(reach);
            const float nearness = 1 - glm::dot(offset, offset);
            if (nearness <= 0 || !draft.inSight(point, probe.position)) {
                continue;
            }
            const float weight = nearness * nearness * nearness;
            total += weight;
            addProbe(sum, *light, index, query.isFillOnly, glm::vec3(weight));
            for (const auto& [lamp, layer] : layered.layers()) {
                if (query.wavering && query.wavering->contains(lamp)) {
                    addProbe(sum, *layer, index, query.isFillOnly, query.wavering->at(lamp) * weight);
                }
            }
        }
    }
    if (total == 0) {
        return std::nullopt;
    }
    for (glm::vec3& face : sum) {
        face = glm::max(face / total, 0.0F);
    }
    return sum;
}

Lightmap BakedLight::asShown(Lightmap lightmap) const {
    for (std::size_t index = 0; index < clusters_.size(); ++index) {
        lightmap.clusters[index] = clusters_[index].light.base();
    }
    std::erase_if(lightmap.layers, [this](const auto& entry) { return !levels_.contains(entry.first); });
    return lightmap;
}

} // namespace corbel
