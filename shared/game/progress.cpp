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
        const double reach = kind.isA("door") || kind.isA("lift") || kind.isA("teleporter") ? 0
                             : kind.handlers.contains(Event::Hit)                           ? shotReach
                             : kind.handlers.contains(Event::Use)                           ? useReach
                                                                                            : 0;
        const Piece& piece =
            pieces_.emplace_back(Piece{&entity, &kind, Obstacle::of(entity, models, world.settings()), reach});
        Box box = piece.shape.bounds();
        const Vec3 travel = kind.isA("lift") ? travelOf(world, kind, entity) : Vec3();
        box = {box.min + glm::min(travel, 0.0), box.max + glm::max(travel, 0.0)};
        const double margin = (entity.targets.empty() ? 0 : reach) + world.settings().playerWidth;
        for (const CellPos cluster :
             clustersOf(world.cellsUnder({box.min - margin, box.max + margin}).intersected(world.bounds()))) {
            byCluster_[cluster].push_back(static_cast<int>(pieces_.size()) - 1);
        }
    }
}

std::vector<Obstacle> Progress::platforms() const {
    std::vector<Obstacle> stops;
    for (const Piece& piece : pieces_) {
        if (piece.kind->isA("lift")) {
            stops.insert(stops.end(),
                         {piece.shape, shifted(piece.shape, travelOf(world_, *piece.kind, *piece.entity))});
        }
    }
    return stops;
}

Obstacle Progress::bodyAt(const FloorGraph::Place& place) const {
    return {.feet = place.feet, .size = {world_.settings().playerWidth, world_.settings().playerHeight, 0}};
}

std::vector<const Progress::Piece*> Progress::nearby(const FloorGraph::Place& place) const {
    std::vector<const Piece*> found;
    if (const auto cluster = byCluster_.find(clusterOf(place.cell)); cluster != byCluster_.end()) {
        std::ranges::transform(cluster->second, std::back_inserter(found),
                               [this](int index) { return &pieces_[index]; });
    }
    return found;
}

bool Progress::works(const Piece& piece, const FloorGraph::Place& place) const {
    if (piece.reach == 0 || piece.entity->targets.empty()) {
        return piece.shape.reaches(bodyAt(place), 0.1);
    }
    const Vec3 eye = place.feet + Vec3(0, world_.settings().playerHeight * 0.9, 0);
    const double distance = glm::distance(eye, piece.shape.middle());
    const bool tried = piece.reach == useReach || (place.cell.x % 3 == 0 && place.cell.z % 3 == 0); // Rays are dear.
    return tried && distance <= piece.reach &&
           (distance < 0.3 || !castRay(world_, {eye, (piece.shape.middle() - eye) / distance}, distance - 0.3));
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
    for (const Piece* piece : nearby(place)) {
        const bool isKey = piece->kind->isA("key");
        if ((isKey || !piece->entity->targets.empty()) && !piece->kind->isA("teleporter") &&
            !worked_.contains(piece->entity->id) && works(*piece, place)) {
            worked_.insert(piece->entity->id);
            signal(*piece->entity);
            if (const Value key = (*piece)["key"]; isKey && key.is<QString>()) {
                keys_.insert(key.text());
            }
        }
    }
    return keys_.size() + triggered_.size() != before;
}

bool Progress::bars(const FloorGraph::Place& place) const {
    return std::ranges::any_of(nearby(place), [&](const Piece* piece) {
        // Any place within half a cell counts, or a thin door could stand between two.
        Obstacle body = bodyAt(place);
        body.size.x = std::max(body.size.x, world_.cellSize() * 1.5);
        if (!piece->kind->isA("door") || triggered_.contains(piece->entity->id) || !piece->shape.reaches(body, -0.01)) {
            return false;
        }
        const Value key = (*piece)["key"];
        return (*piece)["opens"] == "trigger" ||
               (key.is<QString>() && !key.text().isEmpty() && !keys_.contains(key.text()));
    });
}

std::vector<Vec3> Progress::leapsFrom(const FloorGraph::Place& place) const {
    std::vector<Vec3> ends;
    for (const Piece* piece : nearby(place)) {
        const Entity& entity = *piece->entity;
        if (piece->kind->isA("teleporter") && !entity.targets.empty() && piece->shape.reaches(bodyAt(place), 0)) {
            if (const auto* target = world_.find<Entity>(entity.targets[0])) {
                ends.push_back(target->position);
            }
        } else if (place.on == entity.id) {
            const Vec3 travel = travelOf(world_, *piece->kind, entity);
            const Vec3 fromHome = place.feet - atHeight(ground(piece->shape.feet), piece->shape.top());
            const bool atHome = glm::length(fromHome) <= glm::distance(fromHome, travel);
            if (triggered_.contains(entity.id) || (*piece)["moves"] == "always" ||
                (atHome && (*piece)["moves"] == "ride")) {
                ends.push_back(place.feet + (atHome ? travel : -travel));
            }
        }
    }
    return ends;
}

bool Progress::isExit(const FloorGraph::Place& place) const {
    return std::ranges::any_of(nearby(place), [&](const Piece* piece) {
        return piece->kind->isA("exit") && piece->shape.reaches(bodyAt(place), 0);
    });
}

} // namespace corbel
