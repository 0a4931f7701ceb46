#include "game/progress.h"

#include "geometry/spline_math.h"
#include "world/ray_cast.h"

namespace corbel {

namespace {

constexpr double shotReach = 40;

Obstacle shifted(Obstacle shape, const Vec3& by) {
    shape.feet += by;
    return shape;
}

/// From how far it can be worked. At 0 it has to be touched.
double reachOf(const EntityClass& kind) {
    if (kind.isA("door") || kind.isA("lift") || kind.isA("teleporter")) {
        return 0;
    }
    if (kind.handlers.contains(Event::Hit)) {
        return shotReach;
    }
    return kind.handlers.contains(Event::Use) ? useReach : 0;
}

} // namespace

Vec3 travelOf(const World& world, const EntityClass& kind, const Entity& lift) {
    for (const ObjectId id : lift.targets) {
        if (const auto* curve = world.find<Spline>(id); curve && curve->isCurve()) {
            return evaluate(*curve, 1).position - evaluate(*curve, 0).position;
        }
    }
    const Value travel = kind.valueOf(lift, "travel");
    return {0, travel.is<double>() ? travel.number() : 0, 0};
}

Progress::Progress(const World& world, const Models& models) : world_(world), classes_(classesOf(world)) {
    for (const Entity& entity : world.all<Entity>()) {
        const EntityClass& kind = classes_->of(entity);
        // The level's script may trigger whatever it names.
        if (!entity.name.isEmpty() && world.script().contains(entity.name)) {
            triggered_.insert(entity.id);
        }
        if (kind.handlers.empty() || kind.isA(playerStartClass)) {
            continue;
        }
        const double reach = reachOf(kind);
        const Mechanism& mechanism =
            mechanisms_.emplace_back(Mechanism{&entity, &kind, Obstacle::of(entity, models, world.settings()), reach});
        Box box = mechanism.shape.bounds();
        const Vec3 travel = kind.isA("lift") ? travelOf(world, kind, entity) : Vec3();
        box = {box.min + glm::min(travel, 0.0), box.max + glm::max(travel, 0.0)};
        const double margin = (entity.targets.empty() ? 0 : reach) + world.settings().playerWidth;
        for (const CellPos cluster :
             clustersOf(world.cellsUnder({box.min - margin, box.max + margin}).intersected(world.bounds()))) {
            byCluster_[cluster].push_back(static_cast<int>(mechanisms_.size()) - 1);
        }
    }
}

std::vector<Obstacle> Progress::platforms() const {
    std::vector<Obstacle> stops;
    for (const Mechanism& mechanism : mechanisms_) {
        if (mechanism.kind->isA("lift")) {
            stops.insert(stops.end(), {mechanism.shape,
                                       shifted(mechanism.shape, travelOf(world_, *mechanism.kind, *mechanism.entity))});
        }
    }
    return stops;
}

Obstacle Progress::bodyAt(const FloorGraph::Place& place) const {
    return {.feet = place.feet, .size = {world_.settings().playerWidth, world_.settings().playerHeight, 0}};
}

std::vector<const Progress::Mechanism*> Progress::nearby(const FloorGraph::Place& place) const {
    std::vector<const Mechanism*> found;
    if (const auto cluster = byCluster_.find(clusterOf(place.cell)); cluster != byCluster_.end()) {
        std::ranges::transform(cluster->second, std::back_inserter(found),
                               [this](int index) { return &mechanisms_[index]; });
    }
    return found;
}

bool Progress::works(const Mechanism& mechanism, const FloorGraph::Place& place) const {
    if (mechanism.reach == 0 || mechanism.entity->targets.empty()) {
        return mechanism.shape.reaches(bodyAt(place), 0.1);
    }
    const Vec3 eye = place.feet + Vec3(0, world_.settings().playerHeight * 0.9, 0);
    const double distance = glm::distance(eye, mechanism.shape.middle());
    const bool tried =
        mechanism.reach == useReach || (place.cell.x % 3 == 0 && place.cell.z % 3 == 0); // Rays are dear.
    return tried && distance <= mechanism.reach &&
           (distance < 0.3 || !castRay(world_, {eye, (mechanism.shape.middle() - eye) / distance}, distance - 0.3));
}

void Progress::signal(const Entity& entity) {
    for (std::vector pending{&entity}; !pending.empty();) {
        const Entity* from = pending.back();
        pending.pop_back();
        for (const ObjectId id : from->targets) {
            const auto* target = world_.find<Entity>(id);
            if (target && triggered_.insert(id).second && !classes_->of(*target).isA("teleporter")) {
                pending.push_back(target);
            }
        }
    }
}

bool Progress::visit(const FloorGraph::Place& place) {
    const std::size_t before = keys_.size() + triggered_.size();
    for (const Mechanism* mechanism : nearby(place)) {
        const bool isKey = mechanism->kind->isA("key");
        if ((isKey || !mechanism->entity->targets.empty()) && !mechanism->kind->isA("teleporter") &&
            !worked_.contains(mechanism->entity->id) && works(*mechanism, place)) {
            worked_.insert(mechanism->entity->id);
            signal(*mechanism->entity);
            if (const Value key = (*mechanism)["key"]; isKey && key.is<QString>()) {
                keys_.insert(key.text());
            }
        }
    }
    return keys_.size() + triggered_.size() != before;
}

bool Progress::bars(const FloorGraph::Place& place) const {
    return std::ranges::any_of(nearby(place), [&](const Mechanism* mechanism) {
        // Any place within half a cell counts, or a thin door could stand between two.
        Obstacle body = bodyAt(place);
        body.size.x = std::max(body.size.x, world_.cellSize() * 1.5);
        if (!mechanism->kind->isA("door") || triggered_.contains(mechanism->entity->id) ||
            !mechanism->shape.reaches(body, -0.01)) {
            return false;
        }
        const Value key = (*mechanism)["key"];
        return (*mechanism)["opens"] == "trigger" ||
               (key.is<QString>() && !key.text().isEmpty() && !keys_.contains(key.text()));
    });
}

std::vector<Vec3> Progress::leapsFrom(const FloorGraph::Place& place) const {
    std::vector<Vec3> ends;
    for (const Mechanism* mechanism : nearby(place)) {
        const Entity& entity = *mechanism->entity;
        if (mechanism->kind->isA("teleporter") && !entity.targets.empty() &&
            mechanism->shape.reaches(bodyAt(place), 0)) {
            if (const auto* target = world_.find<Entity>(entity.targets[0])) {
                ends.push_back(target->position);
            }
        } else if (place.on == entity.id) {
            const Vec3 travel = travelOf(world_, *mechanism->kind, entity);
            const Vec3 fromHome = place.feet - atHeight(ground(mechanism->shape.feet), mechanism->shape.top());
            const bool atHome = glm::length(fromHome) <= glm::distance(fromHome, travel);
            if (triggered_.contains(entity.id) || (*mechanism)["moves"] == "always" ||
                (atHome && (*mechanism)["moves"] == "ride")) {
                ends.push_back(place.feet + (atHome ? travel : -travel));
            }
        }
    }
    return ends;
}

bool Progress::isExit(const FloorGraph::Place& place) const {
    return std::ranges::any_of(nearby(place), [&](const Mechanism* mechanism) {
        return mechanism->kind->isA("exit") && mechanism->shape.reaches(bodyAt(place), 0);
    });
}

} // namespace corbel
