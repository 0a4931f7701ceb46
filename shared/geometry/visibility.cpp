#include "geometry/visibility.h"

#include "geometry/beams.h"

namespace corbel {

namespace {

/// Walls are one-sided, so they hide things only from an eye that is clearly in the air.
bool inOpenAir(const World& world, const Vec3& eye) {
    return std::ranges::all_of(cornerSteps, [&](CellPos corner) {
        const std::optional<Gap> gap = gapAround(world, eye + atHeight(corner.point() - 0.5, 0) * 0.004);
        return gap && eye.y > gap->floor + 0.002 && eye.y < gap->ceiling - 0.002;
    });
}

/// The view frustum as seen from above.
Fan fanOf(const Camera& camera, double aspect) {
    const double spread = std::tan(glm::radians(camera.fieldOfView) / 2);
    const double pitch = glm::radians(camera.pitch);
    const double leastAhead = std::cos(pitch) - spread * std::abs(std::sin(pitch));
    if (leastAhead < 0.01) { // It takes in the point straight above or below, and so every heading.
        return {};
    }
    constexpr double margin = 0.1; // Degrees.
    return {camera.yaw, glm::degrees(std::atan2(spread * aspect, leastAhead)) + margin};
}

std::vector<Vec2> lookoutsOf(const World& world, const Camera& camera, bool cull) {
    if (!cull || !inOpenAir(world, camera.eye)) {
        return {};
    }
    return {ground(camera.eye) / world.cellSize()};
}

} // namespace

Visibility::Visibility(const World& world, const LevelMesh& meshes, const Camera& camera, double aspect, bool cull)
    : Visibility(world, meshes, cull ? std::optional(camera.viewProjection(aspect)) : std::nullopt,
                 lookoutsOf(world, camera, cull), fanOf(camera, aspect), camera.eye) {}

Visibility::Visibility(const World& world, const LevelMesh& meshes, const std::optional<glm::dmat4>& viewProjection,
                       const std::vector<Vec2>& lookouts, const Fan& fan, const Vec3& nearest)
    : world_(world), frustum_(viewProjection), reached_(lookouts.empty() ? 0 : world.clusterCount()) {
    CellRect candidates = lookouts.empty() ? world.clusters() : CellRect{};
    for (const Vec2& lookout : lookouts) {
        marchBeams(world, lookout, fan, gridLimit, [&](const CellRect& strip) {
            candidates = candidates.united(clustersOf(strip));
            for (const CellPos cluster : clustersOf(strip)) {
                reached_[world.clusterIndex(cluster)] = true;
            }
        });
    }
    for (const CellPos cluster : candidates) {
        const int index = world.clusterIndex(cluster);
        if (!reached_.empty() && !reached_[index]) {
            continue;
        }
        if (const Box bounds = meshes.boundsOf(cluster);
            !bounds.empty() && (!frustum_ || frustum_->mayContain(bounds))) {
            clusters_.push_back(cluster);
        }
    }
    const Vec2 eye = ground(nearest) / world.cellSize();
    std::ranges::stable_sort(clusters_, {}, [&](CellPos cluster) {
        const Vec2 offset = cellsOf(cluster).centre() - eye;
        return glm::dot(offset, offset);
    });
}

bool Visibility::mayShow(const Box& box) const {
    if (frustum_ && !frustum_->mayContain(box)) {
        return false;
    }
    const CellRect cells = world_.cellsUnder(box);
    bool reached = reached_.empty();
    for (const CellPos cluster : clustersOf(cells.intersected(world_.bounds()))) {
        reached = reached || reached_[world_.clusterIndex(cluster)];
    }
    return reached;
}

} // namespace corbel
