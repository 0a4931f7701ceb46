#include "game/progress.h"

#include "world/ray_cast.h"

namespace corbel {

namespace {

/// Nobody would use or shoot it otherwise.
bool setsSomethingOff(const Mechanism& mechanism) {
    return !mechanism.targets.empty() || mechanism.isScripted;
}

} // namespace

Progress::Progress(const World& world, const Models& models) : world_(world), mechanisms_(mechanismsOf(world, models)) {
    for (const auto& [id, mechanism] : mechanisms_) {
        if (mechanism.isScripted) {
            triggered_.insert(id);
        }
        if (!mechanism.canBeWorked) {
            continue;
        }
        const double margin = (setsSomethingOff(mechanism) ? mechanism.reach : 0) + world.settings().playerWidth;
        const Box atRest = mechanism.shape.bounds();
        const Box around{atRest.min + glm::min(mechanism.travel, 0.0) - margin,
                         atRest.max + glm::max(mechanism.travel, 0.0) + margin};
        for (const CellPos cluster : clustersOf(world.cellsUnder(around).intersected(world.bounds()))) {
            byCluster_[cluster].push_back(&mechanism);
        }
    }
}

PlayerWays Progress::waysThrough(const Masonry& masonry, const Props& props) const {
    std::vector<Obstacle> stops;
    std::vector<Obstacle> ladders;
    for (const auto& [id, mechanism] : mechanisms_) {
        if (mechanism.climbs) {
            ladders.push_back(mechanism.shape);
        }
        if (mechanism.carries) {
            Obstacle away = mechanism.shape;
            away.feet += mechanism.travel;
            stops.insert(stops.end(), {mechanism.shape, away});
        }
    }
    return {masonry, props, stops, ladders};
}

Obstacle Progress::bodyAt(const FloorGraph::Place& place) const {
    return {.feet = place.feet, .size = {world_.settings().playerWidth, world_.settings().playerHeight, 0}};
}

std::span<const Mechanism* const> Progress::nearby(const FloorGraph::Place& place) const {
    const auto cluster = byCluster_.find(clusterOf(place.cell));
    if (cluster == byCluster_.end()) {
        return {};
    }
    return cluster->second;
}

bool Progress::works(const Mechanism& mechanism, const FloorGraph::Place& place) const {
    if (mechanism.reach == 0 || !setsSomethingOff(mechanism)) {
        return mechanism.shape.reaches(bodyAt(place), 0.1);
    }
    if (mechanism.reach > useReach && !world_.settings().playerWeapon) {
        return false;
    }
    const Vec3 eye = place.feet + Vec3(0, world_.settings().playerHeight * 0.9, 0);
    const Vec3 way = mechanism.shape.middle() - eye;
    const double distance = glm::length(way);
    // Rays are dear, so a shot is tried from only one cell in nine.
    const bool isTried = mechanism.reach == useReach || (place.cell.x % 3 == 0 && place.cell.z % 3 == 0);
    if (!isTried || distance > mechanism.reach) {
        return false;
    }
    constexpr double maySink = 0.3; // Metres by which its middle may be in a wall.
    return distance < maySink || !castRay(world_, {eye, way / distance}, distance - maySink);
}

void Progress::signal(const Mechanism& first) {
    for (std::vector pending{&first}; !pending.empty();) {
        const Mechanism* from = pending.back();
        pending.pop_back();
        for (const ObjectId id : from->targets) {
            const auto target = mechanisms_.find(id);
            if (target != mechanisms_.end() && triggered_.insert(id).second && !target->second.teleports) {
                pending.push_back(&target->second);
            }
        }
    }
}

const Mechanism* Progress::workableFrom(const FloorGraph::Place& place,
                                        const std::function<bool(const Mechanism&)>& counts) const {
    for (const Mechanism* mechanism : nearby(place)) {
        const bool matters = !mechanism->teleports && (!mechanism->givesKey.isEmpty() || setsSomethingOff(*mechanism));
        if (matters && !worked_.contains(mechanism->id) && works(*mechanism, place) &&
            (!counts || counts(*mechanism))) {
            return mechanism;
        }
    }
    return nullptr;
}

void Progress::work(const Mechanism& mechanism) {
    worked_.insert(mechanism.id);
    keys_.insert(mechanism.givesKey);
    shut_.clear();
    signal(mechanism);
}

bool Progress::visit(const FloorGraph::Place& place) {
    const std::size_t before = keys_.size() + triggered_.size();
    while (const Mechanism* mechanism = workableFrom(place)) {
        work(*mechanism);
    }
    return keys_.size() + triggered_.size() != before;
}

void Progress::noteShut(ObjectId door) {
    shut_.insert(door);
}

const Mechanism* Progress::barrierAt(const FloorGraph::Place& place) const {
    // Any place within half a cell counts, or a thin door could stand between two.
    Obstacle body = bodyAt(place);
    body.size.x = std::max(body.size.x, world_.cellSize() * 1.5);
    for (const Mechanism* mechanism : nearby(place)) {
        const bool isLocked =
            !triggered_.contains(mechanism->id) && (mechanism->needsLink || !keys_.contains(mechanism->needsKey));
        if (mechanism->bars && (isLocked || shut_.contains(mechanism->id)) && mechanism->shape.reaches(body, -0.01)) {
            return mechanism;
        }
    }
    return nullptr;
}

const Mechanism* Progress::barrierBetween(const Vec3& from, const Vec3& to) const {
    const int parts = static_cast<int>(std::ceil(glm::distance(from, to) / world_.cellSize()));
    for (int part = 1; part <= parts; ++part) {
        const Vec3 feet = glm::mix(from, to, static_cast<double>(part) / parts);
        if (const Mechanism* barrier = barrierAt({world_.cellAt(feet), feet})) {
            return barrier;
        }
    }
    return nullptr;
}

std::vector<Transfer> Progress::transfersFrom(const FloorGraph::Place& place) const {
    std::vector<Transfer> ends;
    for (const Mechanism* mechanism : nearby(place)) {
        const Obstacle& shape = mechanism->shape;
        if (mechanism->teleports && !mechanism->targets.empty() && shape.reaches(bodyAt(place), 0)) {
            if (const auto target = mechanisms_.find(mechanism->targets[0]); target != mechanisms_.end()) {
                ends.push_back({mechanism, target->second.shape.feet});
            }
        } else if (place.on == mechanism->id) {
            const Vec3 fromHome = place.feet - atHeight(ground(shape.feet), shape.top());
            const bool isAtHome = glm::length(fromHome) <= glm::distance(fromHome, mechanism->travel);
            if (triggered_.contains(mechanism->id) || mechanism->movesAlways || (isAtHome && mechanism->movesRidden)) {
                ends.push_back({mechanism, place.feet + (isAtHome ? mechanism->travel : -mechanism->travel)});
            }
        }
    }
    return ends;
}

bool Progress::touches(const FloorGraph::Place& place, bool Mechanism::*fact) const {
    return std::ranges::any_of(nearby(place), [&](const Mechanism* mechanism) {
        return mechanism->*fact && mechanism->shape.reaches(bodyAt(place), 0);
    });
}

} // namespace corbel
