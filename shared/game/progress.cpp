#include "game/progress.h"

#include "world/ray_cast.h"

namespace corbel {

Progress::Progress(const World& world, const Models& models) : world_(world), mechanisms_(mechanismsOf(world, models)) {
    for (const auto& [id, mechanism] : mechanisms_) {
        if (mechanism.isScripted) {
            triggered_.insert(id);
        }
        if (!mechanism.canBeWorked) {
            continue;
        }
        const double margin = (mechanism.targets.empty() ? 0 : mechanism.reach) + world.settings().playerWidth;
        const Box atRest = mechanism.shape.bounds();
        const Box around{atRest.min + glm::min(mechanism.travel, 0.0) - margin,
                         atRest.max + glm::max(mechanism.travel, 0.0) + margin};
        for (const CellPos cluster : clustersOf(world.cellsUnder(around).intersected(world.bounds()))) {
            byCluster_[cluster].push_back(&mechanism);
        }
    }
}

std::vector<Obstacle> Progress::platforms() const {
    std::vector<Obstacle> stops;
    for (const auto& [id, mechanism] : mechanisms_) {
        if (mechanism.carries) {
            Obstacle away = mechanism.shape;
            away.feet += mechanism.travel;
            stops.insert(stops.end(), {mechanism.shape, away});
        }
    }
    return stops;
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
    if (mechanism.reach == 0 || mechanism.targets.empty()) {
        return mechanism.shape.reaches(bodyAt(place), 0.1);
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

bool Progress::visit(const FloorGraph::Place& place) {
    const std::size_t before = keys_.size() + triggered_.size();
    for (const Mechanism* mechanism : nearby(place)) {
        const bool matters = !mechanism->teleports && !(mechanism->givesKey.isEmpty() && mechanism->targets.empty());
        if (matters && !worked_.contains(mechanism->id) && works(*mechanism, place)) {
            worked_.insert(mechanism->id);
            keys_.insert(mechanism->givesKey);
            signal(*mechanism);
        }
    }
    return keys_.size() + triggered_.size() != before;
}

bool Progress::bars(const FloorGraph::Place& place) const {
    // Any place within half a cell counts, or a thin door could stand between two.
    Obstacle body = bodyAt(place);
    body.size.x = std::max(body.size.x, world_.cellSize() * 1.5);
    return std::ranges::any_of(nearby(place), [&](const Mechanism* mechanism) {
        if (!mechanism->bars || triggered_.contains(mechanism->id) || !mechanism->shape.reaches(body, -0.01)) {
            return false;
        }
        return mechanism->needsLink || !keys_.contains(mechanism->needsKey);
    });
}

std::vector<Vec3> Progress::leapsFrom(const FloorGraph::Place& place) const {
    std::vector<Vec3> ends;
    for (const Mechanism* mechanism : nearby(place)) {
        const Obstacle& shape = mechanism->shape;
        if (mechanism->teleports && !mechanism->targets.empty() && shape.reaches(bodyAt(place), 0)) {
            if (const auto target = mechanisms_.find(mechanism->targets[0]); target != mechanisms_.end()) {
                ends.push_back(target->second.shape.feet);
            }
        } else if (place.on == mechanism->id) {
            const Vec3 fromHome = place.feet - atHeight(ground(shape.feet), shape.top());
            const bool isAtHome = glm::length(fromHome) <= glm::distance(fromHome, mechanism->travel);
            if (triggered_.contains(mechanism->id) || mechanism->movesAlways || (isAtHome && mechanism->movesRidden)) {
                ends.push_back(place.feet + (isAtHome ? mechanism->travel : -mechanism->travel));
            }
        }
    }
    return ends;
}

bool Progress::isExit(const FloorGraph::Place& place) const {
    return std::ranges::any_of(nearby(place), [&](const Mechanism* mechanism) {
        return mechanism->ends && mechanism->shape.reaches(bodyAt(place), 0);
    });
}

} // namespace corbel
