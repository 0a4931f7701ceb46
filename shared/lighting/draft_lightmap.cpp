#include "lighting/draft_lightmap.h"

#include "core/parallel.h"
#include "geometry/smoothing.h"

#include <map>

namespace corbel {

namespace {

bool litAlike(const WorldSettings& a, const WorldSettings& b) {
    const auto lighting = [](const WorldSettings& s) {
        return std::tie(s.cellSize, s.ambient, s.sky, s.sunColour, s.sunStrength, s.sunYaw, s.sunPitch);
    };
    return lighting(a) == lighting(b);
}

/// Whatever a blocker shades lies beyond it along both axes.
CellRect shadowOf(const CellRect& blocker, CellPos light, const CellRect& range) {
    const CellPos first{light.x < blocker.x ? blocker.x : range.x, light.z < blocker.z ? blocker.z : range.z};
    const CellPos last{(light.x >= blocker.endX() ? blocker.endX() : range.endX()) - 1,
                       (light.z >= blocker.endZ() ? blocker.endZ() : range.endZ()) - 1};
    return CellRect::spanning(first, last).intersected(range);
}

} // namespace

bool DraftLightmap::skyNear(CellPos cluster) const {
    for (const CellPos other : clustersOf(cellsOf(cluster).grown(daylightReach).intersected(world_->bounds()))) {
        if (hasSky_[world_->clusterIndex(other)]) {
            return true;
        }
    }
    return false;
}

std::vector<CellRect> DraftLightmap::affectedCells(const World& world, const std::vector<CellRect>& changed) const {
    std::vector<CellRect> affected;
    for (const CellRect& rect : changed) {
        affected.push_back(rect.grown(1));
        bool daylight = skyNear(clusterOf(rect.origin()));
        world.chunk(clusterOf(rect.origin())).forEachKind([&](const Cell& cell, int) {
            daylight = daylight || cell.sky;
        });
        if (daylight) {
            affected.push_back(rect.grown(daylightReach));
        }
    }
    const bool sameLights = &world.all<Light>() == &world_->all<Light>();
    for (const Light& light : world.all<Light>()) {
        const CellRect range = cellsInRange(world, light);
        const Light* old = sameLights ? &light : world_->find<Light>(light.id);
        if (!old || (!sameLights && *old != light)) {
            affected.push_back(range);
            continue;
        }
        for (const CellRect& rect : changed) {
            if (rect.overlaps(range)) {
                affected.push_back(shadowOf(rect.grown(1), world.cellAt(light.position), range));
            }
        }
    }
    for (const Light& old : world_->all<Light>()) {
        if (const Light* light = sameLights ? &old : world.find<Light>(old.id);
            !light || (!sameLights && *light != old)) {
            affected.push_back(cellsInRange(world, old));
        }
    }
    return affected;
}

int DraftLightmap::update(const World& world) {
    const bool fresh = !world_ || world_->bounds() != world.bounds() || !litAlike(world_->settings(), world.settings());
    const std::vector<CellRect> changed = fresh ? std::vector{world.bounds()} : world.cellsChangedSince(*world_);
    const std::vector<CellRect> affected = fresh ? changed : affectedCells(world, changed);
    world_ = world;
    shadows_.update(world, changed);
    pages_.resize(world.clusterCount());
    hasSky_.resize(world.clusterCount());
    for (const CellRect& rect : changed) {
        for (const CellPos cluster : clustersOf(rect)) {
            bool sky = false;
            world.chunk(cluster).forEachKind([&](const Cell& cell, int) { sky = sky || cell.sky; });
            hasSky_[world.clusterIndex(cluster)] = sky;
        }
    }

    // A page reads the lumels one cell beyond its cluster.
    const auto pagesOf = [&](const CellRect& cells) {
        return cells.empty() ? cells : clustersOf(cells.grown(1).intersected(world.bounds()));
    };
    std::map<CellPos, std::vector<const LampReach*>> pending;
    CellRect all;
    for (const CellRect& rect : affected) {
        all = all.united(pagesOf(rect));
        for (const CellPos cluster : pagesOf(rect)) {
            pending[cluster];
        }
    }
    const int threads = pending.size() > 4 ? threads_ : 1; // A small edit is over before a thread has started.
    std::vector<const Light*> lights;
    for (const Light& light : world.all<Light>()) {
        if (pagesOf(cellsInRange(world, light)).overlaps(all)) {
            lights.push_back(&light);
        }
    }
    std::vector<std::optional<LampReach>> lamps(lights.size());
    inParallel(static_cast<int>(lights.size()), threads,
               [&](int index) { lamps[index].emplace(world, shadows_, *lights[index]); });
    for (const std::optional<LampReach>& lamp : lamps) {
        for (const CellPos cluster : pagesOf(lamp.value().bounds)) {
            if (const auto found = pending.find(cluster); found != pending.end()) {
                found->second.push_back(&lamp.value());
            }
        }
    }
    const std::vector<std::pair<CellPos, std::vector<const LampReach*>>> work(pending.begin(), pending.end());
    inParallel(static_cast<int>(work.size()), threads, [&](int index) {
        const auto& [cluster, near] = work[index];
        pages_[world.clusterIndex(cluster)] =
            world.chunk(cluster).openCells() == 0
                ? nullptr
                : std::make_shared<LightPage>(lightCluster(world, shadows_, cluster, near, skyNear(cluster)));
    });
    return static_cast<int>(pending.size());
}

Vec3 DraftLightmap::onFace(const Hit& hit) const {
    const Face& face = hit.face;
    const Vec3 inAir = hit.point + hit.normal * 1e-4;
    if (!face.isWall()) {
        return onFlat(inAir, face.kind == FaceKind::Ceiling);
    }
    const CellPos cluster = clusterOf(face.kind == FaceKind::SlabEdge ? face.cell + sideSteps[face.part] : face.cell);
    const FacePolygon polygon = polygonsOf(*world_, face).front();
    return pages_[world_->clusterIndex(cluster)]->sample(ground(hit.point) / world_->cellSize() -
                                                             cellsOf(cluster).origin().point(),
                                                         wallLayer(polygon.wall, polygon.storey));
}

Vec3 DraftLightmap::onFlat(const Vec3& point, bool ceiling) const {
    const std::optional<Gap> gap = nearestGap(*world_, point);
    if (!gap) {
        return world_->settings().ambient;
    }
    const CellPos pos = world_->cellAt(point);
    const Cell& cell = world_->cell(pos);
    const Vec2 spot = ground(point) / world_->cellSize();
    const Spans spans = spansOf(cell, halfAtPoint(cell.diagonal, spot - pos.point()));
    const Span* span = std::ranges::find(spans, gap->below, &Span::below);
    const auto storey = static_cast<int>(ceiling ? spans.end() - 1 - span : span - spans.begin());
    const bool straight =
        !cell.split() && isStraightSlope(*world_, {pos, ceiling}, ceiling ? span->ceiling : span->floor);
    return pages_[world_->clusterIndex(clusterOf(pos))]->sample(spot - cellsOf(clusterOf(pos)).origin().point(),
                                                                flatLayer(ceiling, straight, storey));
}

} // namespace corbel
