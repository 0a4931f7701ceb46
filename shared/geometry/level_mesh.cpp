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

/// A cluster that is being meshed again.
struct Pending {
    CellPos cluster;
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

int LevelMesh::update(const Masonry& masonry, double density) {
    const World& world = masonry.world();
    const bool fresh = density_ != density || !masonry_ || masonry_->world().bounds() != world.bounds() ||
                       masonry_->world().cellSize() != world.cellSize();
    density_ = density;
    if (fresh) {
        clusters_.assign(world.clusterCount(), {});
    }
    std::vector<Pending> pending;
    std::vector<bool> included(world.clusterCount());
    const auto include = [&](CellPos cluster) {
        if (!included[world.clusterIndex(cluster)]) {
            included[world.clusterIndex(cluster)] = true;
            pending.push_back({cluster});
        }
    };
    const int fewest = masonry.bodies().empty() ? fewestForThreads : 2; // Cutting takes far longer than merging.
    const auto forEachPending = [&](std::size_t first, const auto& work) {
        const auto count = static_cast<int>(pending.size() - first);
        inParallel(count, count >= fewest ? 0 : 1, [&](int index) { work(pending[first + index]); });
    };
    std::vector<CellRect> changes{world.bounds()};
    if (!fresh) {
        changes = world.cellsChangedSince(masonry_->world());
        for (const Box& box : masonry.changesSince(*masonry_)) {
            changes.push_back(world.cellsUnder(box).grown(1));
        }
    }
    for (const CellRect& changed : changes) {
        for (const CellPos cluster : clustersOf(changed.grown(1).intersected(world.bounds()))) {
            include(cluster);
        }
    }
    masonry_ = masonry;
    forEachPending(0, [&](Pending& each) {
        each.faces = facesOfCluster(masonry, each.cluster);
        each.rim = rimOf(each.faces, cellsOf(each.cluster));
    });
    const std::size_t edited = pending.size();

    // Merged faces may now end elsewhere on a border, and then the cluster across it needs other vertices.
    std::vector<Vec3> moved;
    for (Pending& each : pending) {
        std::vector<Vec3>& rim = clusters_[world.clusterIndex(each.cluster)].rim;
        const std::vector<Vec3> old = std::exchange(rim, std::move(each.rim));
        if (!fresh) {
            std::ranges::set_symmetric_difference(old, rim, std::back_inserter(moved), before);
        }
    }
    for (const Vec3& point : moved) {
        const CellRect cells = CellRect::spanning(cellHolding(ground(point) - 1e-9), cellHolding(ground(point)));
        for (const CellPos cluster : clustersOf(cells.intersected(world.bounds()))) {
            include(cluster);
        }
    }

    forEachPending(edited, [&](Pending& each) { each.faces = facesOfCluster(masonry, each.cluster); });
    forEachPending(0, [&](Pending& each) {
        const CellPos cluster = each.cluster;
        std::shared_ptr<const ClusterMesh>& mesh = clusters_[world.clusterIndex(cluster)].mesh;
        mesh = nullptr;
        if (!each.faces.empty()) { // They are given up, so that the next mesh can have their memory.
            mesh = std::make_shared<ClusterMesh>(
                triangulate(world, cluster, std::move(each.faces), rimsAround(cluster), density));
        }
        if (mesh && mesh->indices.empty()) { // Masonry has left only slivers.
            mesh = nullptr;
        }
    });
    return static_cast<int>(pending.size());
}

} // namespace corbel
