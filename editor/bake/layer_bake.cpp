#include "bake/layer_bake.h"

#include "bake/bake_scene.h"
#include "core/parallel.h"

#include <numeric>

namespace corbel {
namespace {

/// The cluster with no light at all.
ClusterBake darkCopyOf(const ClusterBake& source) {
    ClusterBake bake;
    if (source.mesh) {
        bake.layOut(source.mesh);
        bake.setBounces(source.bounces());
        bake.setBouncePoints(source.bouncePoints);
        bake.reflectances = source.reflectances;
        bake.probes = source.probes;
    }
    return bake;
}

/// Those with faces that the lamp reaches, and those next to them, into which its light may bounce.
std::vector<int> clustersAround(const BakeScene& scene, const std::set<int>& reached) {
    const World& world = scene.input().world;
    const int across = world.clusters().width;
    std::set<int> clusters;
    for (const int index : reached) {
        for (const CellPos next :
             CellRect::of({index % across, index / across}).grown(1).intersected(world.clusters())) {
            if (scene.clusters[world.clusterIndex(next)].mesh) {
                clusters.insert(world.clusterIndex(next));
            }
        }
    }
    return {clusters.begin(), clusters.end()};
}

/// Leaves out what only the baker reads, and the page of a cluster that gets no light.
void keepResult(BakedLayer& layer, int index, const BakedCluster& result) {
    constexpr float faintest = 1e-4F;
    if (std::ranges::any_of(result.page.texels,
                            [&](std::uint32_t texel) { return brightness(unpackLight(texel)) > faintest; })) {
        layer.clusters[index] = std::make_shared<BakedCluster>(BakedCluster{
            .layout = result.layout, .page = result.page, .probes = result.probes, .fillLight = result.fillLight});
    }
}

} // namespace

void LayerBake::take(const std::shared_ptr<const BakedLayer>& layer, const AllClusters& all) {
    result = layer;
    clusters.clear();
    for (const auto& [index, light] : layer->clusters) {
        clusters.push_back(index);
    }
    if (clusters.empty()) { // It is in rock, and any edit may free it.
        clusters.resize(all.size());
        std::iota(clusters.begin(), clusters.end(), 0);
    }
    around = resultsOf(all, clusters);
}

BakedLayer bakeLayer(const BakeContext& context, const BakeScene& scene, const Lamp& lamp, int threads) {
    const BakeSettings& settings = scene.input().settings;
    Sources sources;
    sources.setLamps(scene.input().world, {lamp});
    const std::vector<int> lit = clustersAround(scene, sources.settle(scene.input().world));
    AllClusters all(scene.clusters.size());
    const Illumination illumination{settings, all, sources};
    const auto forEachLit = [&](const std::function<void(int, ClusterBake&)>& work) {
        inParallel(static_cast<int>(lit.size()), threads, [&](int turn) {
            if (!context.stopped()) {
                work(lit[turn], all[lit[turn]]);
            }
        });
    };

    forEachLit([&](int index, ClusterBake& bake) {
        const ClusterBake& steady = scene.clusters[index];
        bake = darkCopyOf(steady);
        bake.links = steady.links;
        if (!steady.linked) { // A stored bake has no links.
            bake.links = findLinks(context, index, bake.atlas(), bake.bouncePoints, bake.probes, gatherRays(settings));
        }
        bake.direct = bake.directLight(context, sources.at(index), std::nullopt, shadowRays(settings));
    });
    for (const int index : lit) {
        for (const int seen : all[index].links.sees) {
            if (!all[seen].mesh) {
                all[seen] = darkCopyOf(scene.clusters[seen]);
            }
        }
    }
    for (int step = 0; step <= settings.bounces; ++step) {
        forEachLit([&](int /*index*/, ClusterBake& bake) { bake.gather(all, context.tracer, illumination.sky, 0); });
    }
    forEachLit([&](int /*index*/, ClusterBake& bake) {
        bake.filter(all, illumination.sky);
        bake.compose();
    });

    BakedLayer layer{lamp};
    if (context.stopped()) {
        return layer;
    }
    for (const int index : lit) {
        keepResult(layer, index, *all[index].result);
    }
    for (const auto& [owner, bake] : scene.surfaces) {
        if (std::ranges::any_of(bake.clusters, [&](int index) { return layer.clusters.contains(index); })) {
            layer.surfaces[owner] = std::make_shared<BakedSurface>(bakeSurface(context, illumination, bake, threads));
        }
    }
    return layer;
}

} // namespace corbel
