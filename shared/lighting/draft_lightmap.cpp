#include "lighting/draft_lightmap.h"

#include "core/parallel.h"
#include "geometry/smoothing.h"
#include "lighting/lamps.h"

#include <map>

namespace corbel {

namespace {

bool litAlike(const WorldSettings& a, const WorldSettings& b) {
    const auto lighting = [](const WorldSettings& s) {
        return std::tie(s.cellSize, s.ambient, s.sky, s.sunColour, s.sunStrength, s.sunYaw, s.sunPitch);
    };
    return lighting(a) == lighting(b);
}

/// The height above which no ray can tell these cells of the two worlds apart. It is finite if only floors differ.
double topOfChange(const World& before, const World& after, const CellRect& cells) {
    constexpr double margin = 0.05;
    double top = -2 * heightLimit;
    for (const CellPos pos : cells) {
        const Cell& was = before.cell(pos);
        const Cell& now = after.cell(pos);
        if (was.diagonal != now.diagonal || was.sky != now.sky || was.slabs != now.slabs) {
            return infinity;
        }
        if (was.halves != now.halves) {
            const Half& old = was.halves[0];
            const Half& air = now.halves[0];
            if (now.split() || !now.slabs.empty() || old.solid != air.solid || old.ceiling != air.ceiling) {
                return infinity;
            }
            top = std::max(top, toMetres(std::max(old.floor.highest(), air.floor.highest())) + margin);
        }
    }
    return top;
}

/// In cells, for a ray that climbs by `slope` metres a cell and has `height` to gain.
int shadowLength(double height, double slope) {
    return static_cast<int>(std::clamp(height / std::max(slope, 1e-9), 0.0, double{gridLimit})) + 2;
}

/// Whatever a blocker shades lies beyond it along both axes.
CellRect shadowOf(const CellRect& blocker, CellPos light, const CellRect& range) {
    const CellPos first{light.x < blocker.x ? blocker.x : range.x, light.z < blocker.z ? blocker.z : range.z};
    const CellPos last{(light.x >= blocker.endX() ? blocker.endX() : range.endX()) - 1,
                       (light.z >= blocker.endZ() ? blocker.endZ() : range.endZ()) - 1};
    return CellRect::spanning(first, last).intersected(range);
}

/// Whether `other` has the same lamp. That needs no search where the two lists are one.
bool isUnchangedIn(const Lamp& lamp, const std::vector<Lamp>& own, const std::vector<Lamp>& other) {
    if (&own == &other) {
        return true;
    }
    const auto namesake = std::ranges::lower_bound(other, lamp.id, {}, &Lamp::id);
    return namesake != other.end() && *namesake == lamp;
}

/// The clusters whose pages read these cells. A page reads the lumels one cell beyond its cluster.
CellRect pagesReading(const World& world, const CellRect& cells) {
    if (cells.empty()) {
        return cells;
    }
    return clustersOf(cells.grown(1).intersected(world.bounds()));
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

double DraftLightmap::lowestFloorNear(const CellRect& cells) const {
    Mm lowest = heightLimitMm;
    for (const CellPos cluster : clustersOf(cells.intersected(world_->bounds()))) {
        lowest = std::min(lowest, lowestFloors_[world_->clusterIndex(cluster)]);
    }
    return toMetres(lowest);
}

std::vector<CellRect> DraftLightmap::affectedCells(const World& world, const std::vector<CellRect>& changed,
                                                   const std::vector<Lamp>& oldLamps) const {
    std::vector<CellRect> affected;
    std::vector<double> tops;
    const double daySlope =
        std::tan(glm::radians(std::min(lowestSkyPitch, world.settings().sunPitch))) * world.cellSize();
    for (const CellRect& rect : changed) {
        affected.push_back(rect.grown(1));
        tops.push_back(topOfChange(*world_, world, rect));
        bool daylight = skyNear(clusterOf(rect.origin()));
        world.chunk(clusterOf(rect.origin())).forEachKind([&](const Cell& cell, int) {
            daylight = daylight || cell.sky;
        });
        if (daylight) {
            const double height = tops.back() - lowestFloorNear(rect.grown(daylightReach));
            affected.push_back(rect.grown(std::min(shadowLength(height, daySlope), daylightReach)));
        }
    }
    for (const Lamp& light : *lamps_) {
        const CellRect range = cellsInRange(world, light);
        if (!isUnchangedIn(light, *lamps_, oldLamps)) {
            affected.push_back(range);
            continue;
        }
        for (std::size_t index = 0; index < changed.size(); ++index) {
            if (const CellRect& rect = changed[index]; rect.overlaps(range)) {
                const CellPos cell = world.cellAt(light.position);
                const CellRect shadow = shadowOf(rect.grown(1), cell, range);
                const CellRect between = rect.united(CellRect::of(cell));
                const double slope = (light.position.y - tops[index]) / std::max(between.width, between.depth);
                const int length = slope > 0 ? shadowLength(tops[index] - lowestFloorNear(shadow), slope) : gridLimit;
                affected.push_back(shadow.intersected(rect.grown(length)));
            }
        }
    }
    for (const Lamp& old : oldLamps) {
        if (!isUnchangedIn(old, oldLamps, *lamps_)) {
            affected.push_back(cellsInRange(world, old));
        }
    }
    return affected;
}

void DraftLightmap::survey(CellPos cluster) {
    bool sky = false;
    Mm lowest = heightLimitMm;
    world_->chunk(cluster).forEachKind([&](const Cell& cell, int) {
        sky = sky || cell.sky;
        for (const Half& half : cell.halves) {
            if (!half.solid) {
                lowest = std::min(lowest, half.floor.lowest());
            }
        }
    });
    hasSky_[world_->clusterIndex(cluster)] = sky;
    lowestFloors_[world_->clusterIndex(cluster)] = lowest;
}

int DraftLightmap::update(const World& world) {
    const bool fresh = !world_ || world_->bounds() != world.bounds() || !litAlike(world_->settings(), world.settings());
    const std::vector<CellRect> changed = fresh ? std::vector{world.bounds()} : world.cellsChangedSince(*world_);
    const SharedValue<std::vector<Lamp>> oldLamps = lamps_;
    if (fresh || !world.sharesObjectsWith(*world_)) {
        lamps_ = SharedValue(lampsOf(world, LightMode::Baked));
    }
    const std::vector<CellRect> affected = fresh ? changed : affectedCells(world, changed, *oldLamps);
    world_ = world;
    shadows_.update(world, changed);
    pages_.resize(world.clusterCount());
    hasSky_.resize(world.clusterCount());
    lowestFloors_.resize(world.clusterCount());
    for (const CellRect& rect : changed) {
        for (const CellPos cluster : clustersOf(rect)) {
            survey(cluster);
        }
    }
    std::map<CellPos, std::vector<const LampReach*>> pending;
    CellRect all;
    for (const CellRect& rect : affected) {
        const CellRect pages = pagesReading(world, rect);
        all = all.united(pages);
        for (const CellPos cluster : pages) {
            pending.try_emplace(cluster);
        }
    }
    const int threads = pending.size() > 4 ? threads_ : 1; // A small edit is over before a thread has started.
    std::vector<const Lamp*> lights;
    for (const Lamp& light : *lamps_) {
        if (pagesReading(world, cellsInRange(world, light)).overlaps(all)) {
            lights.push_back(&light);
        }
    }
    std::vector<std::optional<LampReach>> lamps(lights.size());
    inParallel(static_cast<int>(lights.size()), threads,
               [&](int index) { lamps[index].emplace(world, shadows_, *lights[index]); });
    for (const std::optional<LampReach>& lamp : lamps) {
        for (const CellPos cluster : pagesReading(world, lamp.value().bounds)) {
            if (const auto found = pending.find(cluster); found != pending.end()) {
                found->second.push_back(&lamp.value());
            }
        }
    }
    const std::vector<std::pair<CellPos, std::vector<const LampReach*>>> work(pending.begin(), pending.end());
    inParallel(static_cast<int>(work.size()), threads, [&](int index) {
        const auto& [cluster, nearby] = work[index];
        std::shared_ptr<const LightPage>& page = pages_[world.clusterIndex(cluster)];
        if (world.chunk(cluster).openCells() == 0) {
            page = nullptr;
        } else {
            page = std::make_shared<LightPage>(lightCluster(world, shadows_, cluster, nearby, skyNear(cluster)));
        }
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
