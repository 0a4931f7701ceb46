#include "geometry/level_mesh.h"

#include "core/parallel.h"

namespace corbel {

namespace {

bool touches(const CellRect& cells, const Vec3& point) {
    return point.x >= cells.x && point.x <= cells.endX() && point.z >= cells.z && point.z <= cells.endZ();
}

bool before(const Vec3& a, const Vec3& b) {
    return std::tie(a.x, a.z, a.y) < std::tie(b.x, b.z, b.y);
}

std::vector<Vec3> rimOf(const ClusterFaces& faces, const CellRect& cells) {
    std::vector<Vec3> rim;
    faces.forEachPoint([&](const Vec3& point) {
        if (point.x == cells.x || point.x == cells.endX() || point.z == cells.z || point.z == cells.endZ()) {
            rim.push_back(point);
        }
    });
    std::ranges::sort(rim, before);
    rim.erase(std::unique(rim.begin(), rim.end()), rim.end());
    return rim;
}

/// Fewer clusters than this are meshed before another thread would have woken.
constexpr int fewestForThreads = 17;

/// A grid with more clusters than this is meshed as it comes into view.
constexpr int mostMeshedAtOnce = 1024;

/// A cluster whose faces are being found again.
struct Pending {
    CellPos cluster;
    bool wantsMesh = true; ///< Otherwise only its rim is wanted.
    ClusterFaces faces;
    std::vector<Vec3> rim;
};

} // namespace

std::vector<Vec3> LevelMesh::rimsAround(CellPos cluster) const {
    const World& world = masonry_->world();
    std::vector<Vec3> points;
    for (const CellPos other : CellRect::of(cluster).grown(1).intersected(world.clusters())) {
        if (other != cluster) {
            std::ranges::copy_if(clusters_[world.clusterIndex(other)].rim, std::back_inserter(points),
                                 [&](const Vec3& point) { return touches(cellsOf(cluster), point); });
        }
    }
    return points;
}

int LevelMesh::remake(const std::vector<CellPos>& clusters) const {
    const Masonry& masonry = *masonry_;
    const World& world = masonry.world();
    std::vector<Pending> pending;
    std::vector<bool> included(world.clusterCount());
    const auto include = [&](CellPos cluster, bool wantsMesh) {
        if (!included[world.clusterIndex(cluster)]) {
            included[world.clusterIndex(cluster)] = true;
            pending.push_back({cluster, wantsMesh});
        }
    };
    const int fewest = masonry.bodies().empty() ? fewestForThreads : 2; // Cutting takes far longer than merging.
    const auto forEachPending = [&](std::size_t first, const auto& work) {
        const auto count = static_cast<int>(pending.size() - first);
        inParallel(count, count >= fewest ? 0 : 1, [&](int index) { work(pending[first + index]); });
    };
    for (const CellPos cluster : clusters) {
        include(cluster, true);
    }
    for (const CellPos cluster : clusters) {
        for (const CellPos other : CellRect::of(cluster).grown(1).intersected(world.clusters())) {
            if (clusters_[world.clusterIndex(other)].stage == Stage::Unknown) {
                include(other, false);
            }
        }
    }
    forEachPending(0, [&](Pending& each) {
        each.faces = facesOfCluster(masonry, each.cluster);
        each.rim = rimOf(each.faces, cellsOf(each.cluster));
    });
    const std::size_t found = pending.size();

    // Merged faces may now end elsewhere on a border, and then the cluster across it needs other vertices.
    std::vector<Vec3> moved;
    for (Pending& each : pending) {
        Cluster& kept = clusters_[world.clusterIndex(each.cluster)];
        const std::vector<Vec3> old = std::exchange(kept.rim, std::move(each.rim));
        if (kept.stage != Stage::Unknown) {
            std::ranges::set_symmetric_difference(old, kept.rim, std::back_inserter(moved), before);
        }
        kept.stage = each.wantsMesh ? Stage::Meshed : Stage::HasRim;
    }
    for (const Vec3& point : moved) {
        const CellRect cells = CellRect::spanning(cellHolding(ground(point) - 1e-9), cellHolding(ground(point)));
        for (const CellPos cluster : clustersOf(cells.intersected(world.bounds()))) {
            if (!isPutOff(world.clusterIndex(cluster))) {
                include(cluster, true);
            }
        }
    }
    forEachPending(found, [&](Pending& each) { each.faces = facesOfCluster(masonry, each.cluster); });

    std::erase_if(pending, std::not_fn(&Pending::wantsMesh));
    forEachPending(0, [&](Pending& each) {
        const CellPos cluster = each.cluster;
        std::shared_ptr<const ClusterMesh>& mesh = clusters_[world.clusterIndex(cluster)].mesh;
        mesh = nullptr;
        if (!each.faces.empty()) { // They are given up, so that the next mesh can have their memory.
            mesh = std::make_shared<ClusterMesh>(
                triangulate(world, cluster, std::move(each.faces), rimsAround(cluster), density_));
        }
        if (mesh && mesh->indices.empty()) { // Masonry has left only slivers.
            mesh = nullptr;
        }
    });
    return static_cast<int>(pending.size());
}

int LevelMesh::update(const Masonry& masonry, double density) {
    const World& world = masonry.world();
    const bool fresh = density_ != density || !masonry_ || masonry_->world().bounds() != world.bounds() ||
                       masonry_->world().cellSize() != world.cellSize();
    density_ = density;
    std::vector<CellPos> due;
    if (fresh) {
        clusters_.assign(world.clusterCount(), {});
        const bool putsOff = density == 0 && world.clusterCount() > mostMeshedAtOnce;
        generation_ += putsOff ? 1 : 0;
        for (const CellPos cluster : world.clusters()) {
            if (!putsOff || masonry.siteOf(cluster)) {
                due.push_back(cluster);
            }
        }
    } else {
        std::vector<CellRect> changes = world.cellsChangedSince(masonry_->world());
        for (const Box& box : masonry.changesSince(*masonry_)) {
            changes.push_back(world.cellsUnder(box).grown(1));
        }
        for (const CellRect& changed : changes) {
            for (const CellPos cluster : clustersOf(changed.grown(1).intersected(world.bounds()))) {
                due.push_back(cluster);
            }
        }
    }
    masonry_ = masonry;
    return due.empty() ? 0 : remake(due);
}

Box LevelMesh::boundsOf(CellPos cluster) const {
    const World& world = masonry_->world();
    const Cluster& kept = clusters_[world.clusterIndex(cluster)];
    if (kept.stage == Stage::Meshed) {
        return kept.mesh ? kept.mesh->bounds : Box();
    }
    Box bounds;
    const CellRect cells = cellsOf(cluster);
    world.chunk(cluster).forEachKind([&](const Cell& cell, int) {
        for (const Half& half : cell.halves) {
            if (!half.solid) {
                bounds.add(world.toWorld({cells.x, half.floor.lowest(), cells.z}));
                bounds.add(world.toWorld({cells.endX(), half.ceiling.highest(), cells.endZ()}));
            }
        }
    });
    return bounds;
}

void LevelMesh::prepare(const std::vector<CellPos>& clusters) const {
    std::vector<CellPos> due;
    std::ranges::copy_if(clusters, std::back_inserter(due),
                         [this](CellPos cluster) { return isPutOff(masonry_->world().clusterIndex(cluster)); });
    if (!due.empty()) {
        remake(due);
    }
}

const std::shared_ptr<const ClusterMesh>& LevelMesh::mesh(int index) const {
    if (isPutOff(index)) {
        const int across = masonry_->world().clusters().width;
        remake({{index % across, index / across}});
    }
    return clusters_[index].mesh;
}

} // namespace corbel
