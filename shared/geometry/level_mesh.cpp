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

std::vector<Vec3> rimOf(const std::vector<MergedFace>& faces, const CellRect& cells) {
    std::vector<Vec3> rim;
    for (const MergedFace& face : faces) {
        std::ranges::copy_if(face.polygon.points, std::back_inserter(rim), [&](const Vec3& point) {
            return point.x == cells.x || point.x == cells.endX() || point.z == cells.z || point.z == cells.endZ();
        });
    }
    std::ranges::sort(rim, before);
    rim.erase(std::unique(rim.begin(), rim.end()), rim.end());
    return rim;
}

/// Fewer clusters than this are meshed before another thread would have woken.
constexpr int fewestForThreads = 17;

/// A cluster that is being meshed again.
struct Pending {
    CellPos cluster;
    std::vector<MergedFace> faces;
    std::vector<Vec3> rim;
};

} // namespace

std::vector<Vec3> LevelMesh::rimsAround(CellPos cluster) const {
    std::vector<Vec3> points;
    for (const CellPos other : CellRect::of(cluster).grown(1).intersected(world_->clusters())) {
        if (other != cluster) {
            std::ranges::copy_if(clusters_[world_->clusterIndex(other)].rim, std::back_inserter(points),
                                 [&](const Vec3& point) { return touches(cellsOf(cluster), point); });
        }
    }
    return points;
}

int LevelMesh::update(const World& world, double density) {
    const bool fresh =
        density_ != density || !world_ || world_->bounds() != world.bounds() || world_->cellSize() != world.cellSize();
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
    const auto forEachPending = [&](std::size_t first, const auto& work) {
        const auto count = static_cast<int>(pending.size() - first);
        inParallel(count, count >= fewestForThreads ? 0 : 1, [&](int index) { work(pending[first + index]); });
    };
    const std::vector<CellRect> changes = fresh ? std::vector{world.bounds()} : world.cellsChangedSince(*world_);
    for (const CellRect& changed : changes) {
        for (const CellPos cluster : clustersOf(changed.grown(1).intersected(world.bounds()))) {
            include(cluster);
        }
    }
    world_ = world;
    forEachPending(0, [&](Pending& each) {
        each.faces = mergeFaces(world, each.cluster);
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

    forEachPending(edited, [&](Pending& each) { each.faces = mergeFaces(world, each.cluster); });
    forEachPending(0, [&](Pending& each) {
        const CellPos cluster = each.cluster;
        const std::vector<MergedFace> faces = std::move(each.faces); // The next mesh can have their memory.
        std::shared_ptr<const ClusterMesh>& mesh = clusters_[world.clusterIndex(cluster)].mesh;
        if (faces.empty()) {
            mesh = nullptr;
        } else {
            mesh = std::make_shared<ClusterMesh>(triangulate(world, cluster, faces, rimsAround(cluster), density));
        }
    });
    return static_cast<int>(pending.size());
}

} // namespace corbel
