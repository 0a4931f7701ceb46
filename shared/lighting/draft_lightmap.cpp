#include "lighting/draft_lightmap.h"

#include "core/parallel.h"
#include "core/region.h"
#include "geometry/smoothing.h"
#include "lighting/detail_lumels.h"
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

/// A bit for each side.
int skyWallsOf(const World& world, const Cell& cell) {
    int sides = 0;
    for (int side = 0; side < 4; ++side) {
        const bool isSky = world.materialName(cell.paint.walls[side].lower.material) == QLatin1String(skyMaterial);
        sides |= isSky ? 1 << side : 0;
    }
    return sides;
}

/// The height above which no ray can tell these cells of the two worlds apart. It is finite if only floors differ.
double topOfChange(const World& before, const World& after, const CellRect& cells) {
    constexpr double margin = 0.05;
    double top = -2 * heightLimit;
    for (const CellPos pos : cells) {
        const Cell& was = before.cell(pos);
        const Cell& now = after.cell(pos);
        if (was.diagonal != now.diagonal || was.sky != now.sky || was.slabs != now.slabs ||
            skyWallsOf(before, was) != skyWallsOf(after, now)) {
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

/// Around all that a box can shade within a lamp's range.
Affected shadowOfBox(const World& world, const Box& box, const Lamp& lamp) {
    const double reach = lamp.range + world.cellSize();
    const double distance = glm::distance(glm::clamp(lamp.position, box.min, box.max), lamp.position);
    if (distance > reach) {
        return {};
    }
    if (distance < reach / 100) {
        return {world.bounds()};
    }
    Box shadow = box;
    shadow.add(
        Box{glm::mix(lamp.position, box.min, reach / distance), glm::mix(lamp.position, box.max, reach / distance)});
    return {world.cellsUnder(shadow).grown(1), shadow.min.y, shadow.max.y};
}

/// Whether `other` has the same lamp. That needs no search where the two lists are one.
bool isUnchangedIn(const Lamp& lamp, const std::vector<Lamp>& own, const std::vector<Lamp>& other) {
    if (&own == &other) {
        return true;
    }
    const auto namesake = std::ranges::lower_bound(other, lamp.id, {}, &Lamp::id);
    return namesake != other.end() && *namesake == lamp;
}

/// In cells, how far from its face a lumel of a detail can lie.
int lumelReachOf(const World& world) {
    return static_cast<int>(std::ceil(std::numbers::sqrt2 * std::max(masonryLumelGap / world.cellSize() + 0.5, 1.0)));
}

/// The clusters whose pages read these cells. A page reads the lumels one cell beyond its cluster.
CellRect pagesReading(const World& world, const CellRect& cells) {
    if (cells.empty()) {
        return cells;
    }
    return clustersOf(cells.grown(1).intersected(world.bounds()));
}

} // namespace

bool DraftLightmap::skyNear(const CellRect& cells) const {
    for (const CellPos other : clustersOf(cells.grown(daylightReach).intersected(world_->bounds()))) {
        if (clusters_[world_->clusterIndex(other)].hasSky) {
            return true;
        }
    }
    return false;
}

bool DraftLightmap::inSun(const Vec3& point) const {
    const WorldSettings& settings = world_->settings();
    return gapAround(*world_, point) && shadows_.seesSun(point, heading(settings.sunYaw, settings.sunPitch));
}

double DraftLightmap::lowestFloorNear(const CellRect& cells) const {
    Mm lowest = heightLimitMm;
    for (const CellPos cluster : clustersOf(cells.intersected(world_->bounds()))) {
        lowest = std::min(lowest, clusters_[world_->clusterIndex(cluster)].lowestFloor);
    }
    return toMetres(lowest);
}

void DraftLightmap::addShadowsOfLamp(std::vector<Affected>& affected, const World& world, const Lamp& light,
                                     const std::vector<Change>& changes) const {
    const CellRect range = cellsInRange(world, light);
    const CellPos cell = world.cellAt(light.position);
    for (const auto& [rect, top, masonry] : changes) {
        if (rect.overlaps(range)) {
            const Affected within = masonry.empty() ? Affected{range} : shadowOfBox(world, masonry, light);
            const CellRect shadow = shadowOf(rect.grown(1), cell, range).intersected(within.cells);
            if (shadow.empty()) {
                continue;
            }
            const CellRect between = rect.united(CellRect::of(cell));
            const double slope = (light.position.y - top) / std::max(between.width, between.depth);
            const int length = slope > 0 ? shadowLength(top - lowestFloorNear(shadow), slope) : gridLimit;
            affected.push_back({shadow.intersected(rect.grown(length)), within.bottom, within.top});
        }
    }
}

void DraftLightmap::addDaylightOfMasonry(std::vector<Affected>& affected, const World& world,
                                         const Change& change) const {
    const WorldSettings& settings = world.settings();
    affected.push_back(
        {change.cells.grown(static_cast<int>(std::ceil(masonrySkyReach / world.cellSize()))), -infinity, change.top});
    const double height = change.top - lowestFloorNear(change.cells.grown(daylightReach));
    const double slope = std::tan(glm::radians(settings.sunPitch)) * world.cellSize();
    const int length = std::min(shadowLength(height, slope), daylightReach + 1);
    // A shadow that runs aslant is covered by far fewer cells in short stretches than in one.
    constexpr int stretch = 4;
    const auto movedBy = [&](int cells) {
        return change.cells.moved(cellHolding(ground(heading(settings.sunYaw)) * -static_cast<double>(cells) + 0.5));
    };
    for (int from = 0; from < length; from += stretch) {
        const int to = std::min(from + stretch, length);
        const bool isLast = to + 2 >= daylightReach; // Rays from there on go straight up.
        affected.push_back({movedBy(from).united(movedBy(to)).grown(1),
                            isLast ? -infinity : change.masonry.min.y - to * slope, change.top - from * slope});
    }
}

std::vector<DraftLightmap::Change> DraftLightmap::changesTo(const Masonry& masonry,
                                                            const std::vector<CellRect>& changed) const {
    const World& world = masonry.world();
    std::vector<Change> changes;
    changes.reserve(changed.size());
    for (const CellRect& rect : changed) {
        changes.push_back({rect, topOfChange(*world_, world, rect)});
    }
    for (const Box& box : masonry.changesSince(shadows_.masonry())) {
        changes.push_back({world.cellsUnder(box), box.max.y, box});
    }
    return changes;
}

std::vector<Affected> DraftLightmap::affectedCells(const World& world, const std::vector<Change>& changes,
                                                   const std::vector<Lamp>& oldLamps) const {
    std::vector<Affected> affected;
    const double daySlope =
        std::tan(glm::radians(std::min(lowestSkyPitch, world.settings().sunPitch))) * world.cellSize();
    for (const Change& change : changes) {
        const CellRect& rect = change.cells;
        if (!change.masonry.empty()) {
            affected.push_back({rect.grown(2)});
            if (skyNear(rect.grown(daylightReach + clusterSize))) {
                addDaylightOfMasonry(affected, world, change);
            }
            continue;
        }
        affected.push_back({rect.grown(1)});
        bool daylight = skyNear(cellsOf(clusterOf(rect.origin())));
        world.chunk(clusterOf(rect.origin())).forEachKind([&](const Cell& cell, int) {
            daylight = daylight || cell.sky;
        });
        if (daylight) {
            const double height = change.top - lowestFloorNear(rect.grown(daylightReach));
            affected.push_back({rect.grown(std::min(shadowLength(height, daySlope), daylightReach))});
        }
    }
    for (const Lamp& light : *lamps_) {
        if (isUnchangedIn(light, *lamps_, oldLamps)) {
            addShadowsOfLamp(affected, world, light, changes);
        } else {
            affected.push_back({cellsInRange(world, light)});
        }
    }
    for (const Lamp& old : oldLamps) {
        if (!isUnchangedIn(old, oldLamps, *lamps_)) {
            affected.push_back({cellsInRange(world, old)});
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
    clusters_[world_->clusterIndex(cluster)].hasSky = sky;
    clusters_[world_->clusterIndex(cluster)].lowestFloor = lowest;
}

int DraftLightmap::noteDue(const std::vector<Affected>* affected, const LevelMesh* meshes) {
    constexpr std::size_t mostParts = 256; // Past these, going through them costs more than it saves.
    const World& world = *world_;
    std::vector<bool> isRead(world.clusterCount(), !affected);
    const std::vector<Affected> none;
    const std::vector<Affected>& parts = affected ? *affected : none;
    for (const Affected& part : parts) {
        for (const CellPos cluster : pagesReading(world, part.cells)) {
            isRead[world.clusterIndex(cluster)] = true;
        }
    }
    int count = 0;
    for (const CellPos pos : world.clusters()) {
        const int index = world.clusterIndex(pos);
        Cluster& cluster = clusters_[index];
        bool isDue = isRead[index];
        if (const ClusterMesh* mesh = meshes ? meshes->meshSoFar(index).get() : nullptr;
            mesh != cluster.detailed.get()) {
            const bool hasDetails = mesh && !mesh->details.empty();
            isDue = isDue || hasDetails || cluster.detailed;
            cluster.detailed = hasDetails ? meshes->meshSoFar(index) : nullptr;
        }
        // The lumels of a detail may lie a little outside its cluster.
        const auto isNear = [&](const Affected& part) {
            return part.cells.overlaps(cellsOf(pos).grown(lumelReachOf(world)));
        };
        if (!isDue && !(cluster.detailed && std::ranges::any_of(parts, isNear))) {
            continue;
        }
        ++count;
        if (!cluster.isDue) {
            cluster.isDue = true;
            cluster.affected.emplace();
        }
        if (!affected || !cluster.page || (cluster.affected && cluster.affected->size() > mostParts)) {
            cluster.affected.reset();
        }
        if (cluster.affected) {
            std::ranges::copy_if(parts, std::back_inserter(*cluster.affected), [&](const Affected& part) {
                return part.cells.overlaps(cellsOf(pos).grown(clusterSize));
            });
        }
    }
    return count;
}

void DraftLightmap::forgetReaches(const std::vector<Change>& changes) {
    std::erase_if(reaches_, [&](const auto& entry) {
        const CellRect around = entry.second.second->square.grown(2);
        return std::ranges::any_of(changes, [&](const Change& change) { return change.cells.overlaps(around); });
    });
}

int DraftLightmap::update(const Masonry& masonry, const LevelMesh* meshes,
                          const SharedValue<std::vector<Lamp>>& glows) {
    const World& world = masonry.world();
    const bool fresh = !world_ || world_->bounds() != world.bounds() || world_->cellSize() != world.cellSize();
    const bool keepsLight = !fresh && litAlike(world_->settings(), world.settings());
    const std::vector<CellRect> changed = fresh ? std::vector{world.bounds()} : world.cellsChangedSince(*world_);
    const SharedValue<std::vector<Lamp>> oldLamps = lamps_;
    if (!keepsLight || !world.sharesObjectsWith(*world_) || glows != glows_) {
        glows_ = glows;
        std::vector<Lamp> all = *glows;
        std::ranges::move(lampsOf(world, LightMode::Baked), std::back_inserter(all));
        lamps_ = SharedValue(std::move(all));
    }
    std::vector<Affected> affected;
    if (fresh) {
        clusters_.assign(world.clusterCount(), {});
        reaches_.clear();
    } else {
        const std::vector<Change> changes = changesTo(masonry, changed);
        forgetReaches(changes);
        if (keepsLight) {
            affected = affectedCells(world, changes, *oldLamps);
        }
    }
    world_ = world;
    shadows_.update(masonry, changed);
    for (const CellRect& rect : changed) {
        for (const CellPos cluster : clustersOf(rect)) {
            survey(cluster);
        }
    }
    return noteDue(keepsLight ? &affected : nullptr, meshes);
}

std::vector<const LampReach*> DraftLightmap::reachesOver(const CellRect& clusters, int threads) const {
    constexpr std::size_t mostKept = 512;
    if (reaches_.size() > mostKept) {
        reaches_.clear();
    }
    const World& world = *world_;
    const int beyond = shadows_.masonry().bodies().empty() ? 0 : lumelReachOf(world);
    std::vector<std::shared_ptr<const LampReach>*> wanted;
    std::vector<std::pair<Lamp, std::shared_ptr<const LampReach>>*> missing;
    for (const Lamp& light : *lamps_) {
        if (pagesReading(world, cellsInRange(world, light).grown(beyond)).overlaps(clusters)) {
            auto& kept = reaches_[light.id];
            if (!kept.second || kept.first != light) {
                kept.first = light;
                missing.push_back(&kept);
            }
            wanted.push_back(&kept.second);
        }
    }
    inParallel(static_cast<int>(missing.size()), threads, [&](int index) {
        missing[index]->second = std::make_shared<LampReach>(world, shadows_, missing[index]->first);
    });
    std::vector<const LampReach*> reaches;
    std::ranges::transform(wanted, std::back_inserter(reaches), [](const auto* reach) { return reach->get(); });
    return reaches;
}

void DraftLightmap::relight(CellPos pos, const std::vector<const LampReach*>& lamps) const {
    const World& world = *world_;
    Cluster& cluster = clusters_[world.clusterIndex(pos)];
    const std::shared_ptr<const LightPage> oldPage = std::exchange(cluster.page, nullptr);
    const std::shared_ptr<const ClusterMesh> oldMesh = std::exchange(cluster.detailedOfPage, cluster.detailed);
    std::optional<std::vector<Affected>> affected = std::exchange(cluster.affected, std::nullopt);
    cluster.isDue = false;
    if (world.chunk(pos).openCells() == 0) {
        return;
    }
    const PageForm form{skyNear(cellsOf(pos)), layerRowsOf(world.chunk(pos))};
    EarlierLight earlier;
    if (affected && form == cluster.form) {
        earlier = {oldPage.get(), oldMesh.get(), std::move(*affected)};
    }
    LightPage page = lightCluster(world, shadows_, pos, lamps, form.hasDaylight, earlier);
    if (cluster.detailed) {
        lightDetails(page, *cluster.detailed, pos, shadows_, lamps, form.hasDaylight, earlier);
    }
    cluster.form = form;
    cluster.page = std::make_shared<LightPage>(std::move(page));
}

void DraftLightmap::prepare(const std::vector<CellPos>& clusters) const {
    const World& world = *world_;
    std::map<CellPos, std::vector<const LampReach*>> due;
    CellRect all;
    for (const CellPos cluster : clusters) {
        if (clusters_[world.clusterIndex(cluster)].isDue) {
            due.try_emplace(cluster);
            all = all.united(CellRect::of(cluster));
        }
    }
    if (due.empty()) {
        return;
    }
    const bool hasMasonry = !shadows_.masonry().bodies().empty();
    const int threads = due.size() > 4 || hasMasonry ? threads_ : 1; // A few cells are lit before a thread has started.
    const int beyond = hasMasonry ? lumelReachOf(world) : 0;
    for (const LampReach* lamp : reachesOver(all, threads)) {
        for (const CellPos cluster :
             pagesReading(world, lamp->bounds.empty() ? CellRect() : lamp->bounds.grown(beyond))) {
            if (const auto found = due.find(cluster); found != due.end()) {
                found->second.push_back(lamp);
            }
        }
    }
    const std::vector<std::pair<CellPos, std::vector<const LampReach*>>> work(due.begin(), due.end());
    inParallel(static_cast<int>(work.size()), threads,
               [&](int index) { relight(work[index].first, work[index].second); });
}

void DraftLightmap::prepareAll() const {
    prepare(Region(world_->clusters()).cells());
}

const std::shared_ptr<const LightPage>& DraftLightmap::page(int index) const {
    if (clusters_[index].isDue) {
        const int across = world_->clusters().width;
        prepare({{index % across, index / across}});
    }
    return clusters_[index].page;
}

std::optional<DraftLightmap::OnDetail> DraftLightmap::onDetail(const Ray& ray, double reach) const {
    Box path{ray.origin, ray.origin};
    path.add(ray.at(reach));
    std::optional<OnDetail> nearest;
    for (const CellPos cluster :
         clustersOf(world_->cellsUnder(path.grown(planeTolerance)).intersected(world_->bounds()))) {
        const int index = world_->clusterIndex(cluster);
        if (!clusters_[index].detailed) {
            continue;
        }
        for (const Detail& detail : clusters_[index].detailed->details) {
            const Chart& chart = detail.chart;
            const double approach = -glm::dot(ray.direction, chart.normal);
            const double distance = glm::dot(ray.origin - chart.origin, chart.normal) / approach;
            if (approach > 0 && distance >= 0 && distance <= reach && chart.mayHold(ray.at(distance)) &&
                chart.outsideBy(ray.at(distance)) < planeTolerance) {
                reach = distance;
                nearest =
                    OnDetail{ray.at(distance), chart.normal, lightOnDetail(*page(index), detail, ray.at(distance))};
            }
        }
    }
    return nearest;
}

Vec3 DraftLightmap::around(const Vec3& point) const {
    const std::optional<Gap> gap = nearestGap(*world_, point);
    constexpr double leeway = 0.01;
    if (gap &&
        shadows_.masonry().touches(spaceOfLumels({atHeight(ground(point), gap->floor), point}, world_->cellSize()))) {
        if (const std::optional<OnDetail> floor =
                onDetail({point + Vec3(0, leeway, 0), {0, -1, 0}}, point.y - gap->floor + 2 * leeway)) {
            return floor->light;
        }
    }
    return onFloor(point) * 0.75 + onCeiling(point) * 0.25;
}

Vec3 DraftLightmap::onFace(const Hit& hit) const {
    const Face& face = hit.face;
    const Vec3 inAir = hit.point + hit.normal * 1e-4;
    if (!face.isWall()) {
        return onFlat(inAir, face.kind == FaceKind::Ceiling);
    }
    const CellPos cluster = clusterOf(face.kind == FaceKind::SlabEdge ? face.cell + sideSteps[face.part] : face.cell);
    const FacePolygon polygon = polygonsOf(*world_, face).front();
    return page(world_->clusterIndex(cluster))
        ->sample(ground(hit.point) / world_->cellSize() - cellsOf(cluster).origin().point(),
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
    return page(world_->clusterIndex(clusterOf(pos)))
        ->sample(spot - cellsOf(clusterOf(pos)).origin().point(), flatLayer(ceiling, straight, storey));
}

} // namespace corbel
