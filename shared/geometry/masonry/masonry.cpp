#include "geometry/masonry/masonry.h"

#include "core/parallel.h"
#include "geometry/masonry/masonry_update.h"

namespace corbel {

namespace {

/// Calls `visit(before, after)` for each object whose body is not the same in both lists. One of the two may be null.
void forEachOtherBody(const Masonry::Bodies& before, const Masonry::Bodies& after, const auto& visit) {
    const std::shared_ptr<const Body> none;
    auto old = before.begin();
    auto next = after.begin();
    while (old != before.end() || next != after.end()) {
        if (old != before.end() && next != after.end() && *old == *next) {
            ++old;
            ++next;
            continue;
        }
        const ObjectId oldId = old == before.end() ? idLimit : (*old)->owner;
        const ObjectId nextId = next == after.end() ? idLimit : (*next)->owner;
        visit(oldId <= nextId ? *old : none, nextId <= oldId ? *next : none);
        old += oldId <= nextId ? 1 : 0;
        next += nextId <= oldId ? 1 : 0;
    }
}

CellRect clustersAround(const World& world, const Box& box) {
    const CellRect cells = box.empty() ? CellRect() : world.cellsUnder(box).grown(2).intersected(world.bounds());
    return cells.empty() ? CellRect() : clustersOf(cells);
}

std::shared_ptr<const Masonry::Site> siteWith(Masonry::Bodies bodies, const World& world, CellPos cluster) {
    if (bodies.empty()) {
        return nullptr;
    }
    const CellRect cells = cellsOf(cluster).grown(2);
    const Box space{world.toWorld({cells.x, -2 * heightLimitMm, cells.z}),
                    world.toWorld({cells.endX(), 2 * heightLimitMm, cells.endZ()})};
    auto site = std::make_shared<Masonry::Site>();
    std::ranges::sort(bodies, {}, &Body::owner);
    site->bodies = std::move(bodies);
    std::vector<Box> boxes;
    for (const std::shared_ptr<const Body>& body : site->bodies) {
        for (const Block& block : body->opaque.blocks()) {
            if (!block.isOpenwork && block.mayTouch(space)) {
                site->blocks.push_back({&block, body->owner});
                boxes.push_back(block.bounds);
            }
        }
    }
    site->tree = BoxTree(boxes);
    return site;
}

} // namespace

Masonry::Masonry(const World& level) : source_(1, 1), built_(1, 1) {
    update(level);
}

void Masonry::update(const World& level) {
    if (!haveOneBasis(source_, level)) {
        bodies_ = {};
        sites_ = {};
    }
    const SharedValue<Bodies> before = bodies_;
    MasonryUpdate result = updateMasonry(source_, built_, *before, level);
    source_ = level;
    built_ = std::move(result.built);
    if (result.bodies) {
        bodies_ = SharedValue(std::move(*result.bodies));
        updateSites(*before);
    }
}

bool Masonry::isOf(const World& level) const {
    return haveOneBasis(source_, level) && level.sharesObjectsWith(source_) &&
           level.clustersChangedSince(source_).empty() &&
           level.materialNames().size() == source_.materialNames().size();
}

void Masonry::updateSites(const Bodies& before) {
    std::map<CellPos, Bodies> changed;
    const auto bodiesOver = [&](CellPos cluster) -> Bodies& {
        const Site* site = changed.contains(cluster) ? nullptr : siteOf(cluster);
        return changed.try_emplace(cluster, site ? site->bodies : Bodies()).first->second;
    };
    forEachOtherBody(before, bodies(), [&](const auto& old, const auto& next) {
        for (const CellPos cluster : clustersAround(built_, old ? old->bounds : Box())) {
            std::erase(bodiesOver(cluster), old);
        }
        for (const CellPos cluster : clustersAround(built_, next ? next->bounds : Box())) {
            bodiesOver(cluster).push_back(next);
        }
    });
    std::vector<std::pair<CellPos, Bodies>> work(std::make_move_iterator(changed.begin()),
                                                 std::make_move_iterator(changed.end()));
    std::vector<std::shared_ptr<const Site>>& sites = sites_.write();
    sites.resize(built_.clusterCount());
    constexpr int fewestWorthSharing = 17;
    inParallel(static_cast<int>(work.size()), work.size() >= fewestWorthSharing ? 0 : 1, [&](int index) {
        auto& [cluster, bodies] = work[index];
        sites[built_.clusterIndex(cluster)] = siteWith(std::move(bodies), built_, cluster);
    });
}

const Body* Masonry::find(ObjectId owner) const {
    const auto found = std::ranges::lower_bound(bodies(), owner, {}, &Body::owner);
    return found != bodies().end() && (*found)->owner == owner ? found->get() : nullptr;
}

std::vector<Box> Masonry::changesSince(const Masonry& older) const {
    std::vector<Box> boxes;
    if (bodies_.identity() == older.bodies_.identity()) {
        return boxes;
    }
    forEachOtherBody(older.bodies(), bodies(), [&](const auto& old, const auto& next) {
        static const Body none;
        const Box box = changeBetween(old ? *old : none, next ? *next : none);
        if (!box.empty()) {
            boxes.push_back(box);
        }
    });
    return boxes;
}

bool Masonry::touches(const Box& box) const {
    const CellRect cells = built_.cellsUnder(box).intersected(built_.bounds());
    if (sites_->empty() || cells.empty()) {
        return false;
    }
    for (const CellPos cluster : clustersOf(cells)) {
        const Site* site = siteOf(cluster);
        const auto isTouched = [&](int index) { return site->blocks[index].block->mayTouch(box); };
        if (site && site->tree.any([&](const Box& bounds) { return bounds.overlaps(box); }, isTouched)) {
            return true;
        }
    }
    return false;
}

bool Masonry::contains(const Vec3& point) const {
    return touches({point, point});
}

bool Masonry::blocks(const Vec3& from, const Vec3& to) const {
    const Block* suspect = nullptr;
    return blocks(from, to, suspect);
}

bool Masonry::blocks(const Vec3& from, const Vec3& to, const Block*& suspect) const {
    if (sites_->empty()) {
        return false;
    }
    const auto isInTheWay = [&](const Block* block) {
        const std::optional<Vec2> passage = block->passage(from, to);
        if (!passage || !built_.bounds().contains(built_.cellAt(glm::mix(from, to, passage->x)))) {
            return false;
        }
        suspect = block;
        return true;
    };
    if (suspect && isInTheWay(suspect)) {
        return true;
    }
    const SegmentTest meets(from, to);
    const double side = built_.cellSize() * clusterSize;
    const CellRect clusters = built_.clusters();
    bool isBlocked = false;
    walkCells(ground(from) / side, ground(to - from) / side, 1, [&](CellPos cluster, double, double) {
        const Site* site = clusters.contains(cluster) ? siteOf(cluster) : nullptr;
        isBlocked = site && site->tree.any(meets, [&](int index) { return isInTheWay(site->blocks[index].block); });
        return !isBlocked;
    });
    return isBlocked;
}

bool Masonry::isCarvedAway(const Vec3& point) const {
    const CellPos pos = built_.cellAt(point);
    return std::ranges::any_of(bodies(), [&](const std::shared_ptr<const Body>& body) {
        const auto holdsIt = [&](const Block& hole) { return hole.contains(point); };
        return body->carved.contains(pos) && std::ranges::any_of(body->cuts.holes, holdsIt);
    });
}

} // namespace corbel
