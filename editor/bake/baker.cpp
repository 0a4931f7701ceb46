#include "bake/baker.h"

#include "core/hash.h"
#include "core/parallel.h"

#include <QDeadlineTimer>

#include <atomic>
#include <numeric>

namespace corbel {

namespace {

/// After an edit, a change of less than this share at every node of a cluster goes no farther.
constexpr float settledWithin = 0.01F;
constexpr int glimpseRays = 8;

// What work costs, in rays that gather bounced light.
constexpr double costOfLightingATexel = 0.4;
constexpr double costOfSummingARay = 0.015;
constexpr double costOfASurface = 5e4;
constexpr double costOfALayer = 3e5;

} // namespace

Result<BakeSize> Baker::update(const BakeInput& input) {
    const bool settled = !scene_.clusters.empty() && finished();
    whole_ = (whole_ && !settled) || (!scene_.clusters.empty() && scene_.input().settings != input.settings);
    return scene_.update(input);
}

void Baker::resume(const Lightmap& stored) {
    for (std::size_t index = 0; index < std::min(stored.clusters.size(), scene_.clusters.size()); ++index) {
        ClusterBake& bake = scene_.clusters[index];
        if (bake.mesh && stored.clusters[index]) {
            bake.result = stored.clusters[index];
            if (bake.resume(stored.clusters[index], static_cast<int>(scene_.clusters.size())) && stored.finished) {
                bake.step = bake.bounces() + 2;
            }
        }
    }
    for (auto& [id, bake] : scene_.surfaces) {
        if (stored.surfaces.contains(id)) {
            bake.result = stored.surfaces.at(id);
            bake.around = stored.finished ? resultsOf(scene_.clusters, bake.clusters) : ClusterResults();
        }
    }
    for (auto& [id, bake] : scene_.layers) {
        if (stored.finished && stored.layers.contains(id) && stored.layers.at(id)->lamp == bake.lamp) {
            bake.take(stored.layers.at(id), scene_.clusters);
        }
    }
}

void Baker::redo(const Region& cells) {
    const World& world = scene_.input().world;
    whole_ = whole_ || cells.empty();
    const Region area = cells.empty() ? Region(world.bounds()) : cells;
    for (const CellRect& rect : area.rects()) {
        for (const CellPos cluster : clustersOf(rect.intersected(world.bounds()))) {
            scene_.redo(world.clusterIndex(cluster));
        }
    }
}

bool Baker::showsEdits(const std::vector<CellPos>& focus) const {
    const World& world = scene_.input().world;
    return std::ranges::none_of(focus, [&](CellPos cluster) {
        return world.clusters().contains(cluster) && scene_.clusters[world.clusterIndex(cluster)].wantsGlimpse;
    });
}

bool Baker::finished() const {
    const auto isCurrent = [this](const auto& entry) { return entry.second.isCurrent(scene_.clusters); };
    return std::ranges::all_of(scene_.clusters, &ClusterBake::finished) &&
           std::ranges::all_of(scene_.surfaces, isCurrent) && std::ranges::all_of(scene_.layers, isCurrent);
}

double Baker::workLeft() const {
    const BakeSettings& settings = scene_.input().settings;
    double work = 0;
    for (int index = 0; index < std::ssize(scene_.clusters); ++index) {
        const ClusterBake& bake = scene_.clusters[index];
        if (bake.finished()) {
            continue;
        }
        const auto rays = static_cast<double>(bake.nodeCount() * gatherRays(settings));
        const auto lights = static_cast<double>(scene_.sources().at(index).size() + (scene_.sun() ? 2 : 0));
        if (!bake.linked) {
            work += rays;
        }
        if (!bake.lit) {
            work += static_cast<double>(bake.atlas().texels) * lights * costOfLightingATexel;
        }
        work += rays * costOfSummingARay * (bake.bounces() + 2 - bake.step);
    }
    const auto isOutdated = [this](const auto& entry) { return !entry.second.isCurrent(scene_.clusters); };
    return work + static_cast<double>(std::ranges::count_if(scene_.surfaces, isOutdated)) * costOfASurface +
           static_cast<double>(std::ranges::count_if(scene_.layers, isOutdated)) * costOfALayer;
}

Lightmap Baker::lightmap() const {
    Lightmap lightmap{scene_.input().settings, scene_.input().world.bounds(), finished()};
    std::ranges::transform(scene_.clusters, std::back_inserter(lightmap.clusters), &ClusterBake::result);
    for (const auto& [id, bake] : scene_.surfaces) {
        if (bake.result) {
            lightmap.surfaces[id] = bake.result;
        }
    }
    for (const auto& [id, bake] : scene_.layers) {
        if (bake.result) {
            lightmap.layers[id] = bake.result;
        }
    }
    return lightmap;
}

int Baker::nextStage(const ClusterBake& bake, bool inView) {
    if (inView && bake.wantsGlimpse) {
        return Glimpse;
    }
    if (!bake.linked) {
        return Linking;
    }
    return bake.lit ? FirstStep + bake.step : Lighting;
}

Baker::Batch Baker::earliest(const std::vector<int>& among, bool inView) const {
    Batch batch{.stage = INT32_MAX};
    for (const int index : among) {
        const ClusterBake& bake = scene_.clusters[index];
        if (bake.finished()) {
            continue;
        }
        const int stage = nextStage(bake, inView);
        if (stage < batch.stage) {
            batch = {.stage = stage};
        }
        if (stage == batch.stage) {
            batch.clusters.push_back(index);
        }
    }
    return batch;
}

bool Baker::take(int stage, int index, const BakeContext& context) {
    ClusterBake& bake = scene_.clusters[index];
    const BakeSettings& settings = scene_.input().settings;
    const SkyZones& sky = scene_.sky();
    if (stage == Linking) {
        Links links = findLinks(context, index, bake.atlas(), bake.bouncePoints, bake.probes, gatherRays(settings));
        if (!context.stopped()) {
            bake.links = std::move(links);
            bake.linked = true;
            bake.step = 0;
        }
    } else if (stage < FirstStep) {
        const std::vector<Reach>& sources = scene_.sources().at(index);
        DirectLight direct;
        if (stage == Glimpse) {
            direct =
                lightDirectly(context, bake.atlas(), bake.probes, sources, scene_.sun(), glimpseRays, bake.shadows);
        } else {
            direct = bake.directLight(context, sources, scene_.sun(), shadowRays(settings));
        }
        if (!context.stopped()) {
            bake.direct = std::move(direct);
            bake.lit = stage == Lighting;
            if (bake.lit && followsEdits_) {
                bake.keepShadows(sources);
            }
            bake.direct.found.clear();
            bake.step = 0;
            if (bake.wantsGlimpse) {
                bake.wantsGlimpse = false;
                bake.compose();
            }
        }
    } else if (bake.step <= bake.bounces()) {
        return bake.gather(scene_.clusters, context.tracer, sky, whole_ ? 0 : settledWithin);
    } else {
        bake.filter(scene_.clusters, sky);
        bake.compose();
    }
    return false;
}

void Baker::passOn(int step, const std::vector<char>& changed) {
    const int across = scene_.input().world.clusters().width;
    for (int index = 0; index < std::ssize(scene_.clusters); ++index) {
        ClusterBake& bake = scene_.clusters[index];
        const auto matters = [&](int other) { // Only the filter reads the last step, and it reads next door.
            const bool nextDoor =
                std::abs(other % across - index % across) <= 1 && std::abs(other / across - index / across) <= 1;
            return changed[other] != 0 && (step < bake.bounces() || nextDoor);
        };
        if (bake.step > step + 1 && std::ranges::any_of(bake.links.sees, matters)) {
            bake.step = step + 1;
        }
    }
}

bool Baker::bakeSurfaces(const BakeContext& context, const QDeadlineTimer& enough) {
    std::vector<SurfaceBake*> due;
    for (auto& [id, bake] : scene_.surfaces) {
        if (!bake.isCurrent(scene_.clusters)) {
            due.push_back(&bake);
        }
    }
    const Illumination illumination{scene_.input().settings, scene_.clusters, scene_.sources(), scene_.sun(),
                                    scene_.sky()};
    inParallel(static_cast<int>(due.size()), threads_, [&](int turn) {
        if (turn > 0 && (enough.hasExpired() || context.stopped())) {
            return;
        }
        SurfaceBake& bake = *due[turn];
        BakedSurface made = bakeSurface(context, illumination, bake, due.size() == 1 ? threads_ : 1);
        if (!context.stopped()) {
            bake.result = std::make_shared<BakedSurface>(std::move(made));
            bake.around = resultsOf(scene_.clusters, bake.clusters);
        }
    });
    return !due.empty();
}

bool Baker::bakeNextLayer(const BakeContext& context) {
    for (auto& [id, bake] : scene_.layers) {
        if (!bake.isCurrent(scene_.clusters)) {
            BakedLayer made = bakeLayer(context, scene_, bake.lamp, threads_);
            if (context.stopped()) {
                return false;
            }
            bake.take(std::make_shared<BakedLayer>(std::move(made)), scene_.clusters);
            return true;
        }
    }
    return false;
}

bool Baker::advance(const std::vector<CellPos>& focus, const std::function<bool()>& stopped) {
    const World& world = scene_.input().world;
    std::vector<int> among;
    for (const CellPos cluster : focus) {
        if (world.clusters().contains(cluster)) {
            among.push_back(world.clusterIndex(cluster));
        }
    }
    Batch work = earliest(among, true);
    if (work.clusters.empty()) {
        among.resize(scene_.clusters.size());
        std::iota(among.begin(), among.end(), 0);
        work = earliest(among, false);
    }
    const int stage = work.stage;
    const std::vector<int>& batch = work.clusters;

    // A drag asks for something new many times a second, and a glimpse that always gave way would never be seen.
    const QDeadlineTimer grace(stage == Glimpse ? 100 : 0);
    const QDeadlineTimer enough(stage == Glimpse ? 50 : 300);
    const BakeContext context{scene_.tracer(), scene_.bouncePoints(), world.cellSize(), scene_.input().settings.seed,
                              [&] { return stopped() && grace.hasExpired(); }};
    if (batch.empty()) {
        return bakeSurfaces(context, enough) || bakeNextLayer(context);
    }
    std::vector<char> changed(scene_.clusters.size());
    std::atomic<bool> composed = false;
    inParallel(static_cast<int>(batch.size()), threads_, [&](int turn) {
        const int index = batch[turn];
        if (turn == 0 || (!enough.hasExpired() && !context.stopped())) {
            const auto before = scene_.clusters[index].result;
            changed[index] = static_cast<char>(take(stage, index, context));
            if (scene_.clusters[index].result != before) {
                composed = true;
            }
        }
    });
    if (stage >= FirstStep) {
        passOn(stage - FirstStep, changed);
    }
    return composed;
}

Result<Lightmap> bakeWorld(const BakeInput& input, int threads, const std::function<bool(double)>& progress) {
    if (input.settings.quality == BakeQuality::Draft) {
        return Lightmap{input.settings, input.world.bounds(), true};
    }
    Baker baker(threads, false);
    CORBEL_TRY(baker.update(input));
    for (const double work = baker.workLeft(); !baker.finished();) {
        baker.advance({}, [] { return false; });
        if (progress && !progress(1 - baker.workLeft() / work)) {
            break;
        }
    }
    return baker.lightmap();
}

} // namespace corbel
