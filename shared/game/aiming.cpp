// What the player looks at, uses and shoots, and what an actor can see.
#include "assets/models/box_model.h"
#include "game/entity_passage.h"
#include "game/game.h"
#include "game/shot_marks.h"
#include "scene/surfaces.h"
#include "world/ray_cast.h"

#include <glm/gtx/intersect.hpp>

namespace corbel {

namespace {

constexpr double shotDamage = 25;
constexpr double shotRange = 200;
constexpr long reloadSteps = stepsPerSecond / 3;

struct ShotHit {
    double distance = 0;
    Vec3 normal; ///< Zero for the sky, or for nothing in reach.
    ObjectId thing = 0;
};

/// The nearest of the level, its scenery and the things that `stops` accepts.
template <typename Stops>
ShotHit trace(const Game& game, const Ray& ray, double reach, Stops stops) {
    ShotHit nearest{reach};
    if (const std::optional<Hit> hit = castRay(game.world, ray, reach)) {
        nearest = {hit->distance, hit->sky ? Vec3() : hit->normal};
    }
    const double cellSize = game.world.cellSize();
    walkCells(ground(ray.origin) / cellSize, ground(ray.direction) / cellSize, nearest.distance,
              [&](CellPos cell, double enter, double) {
                  for (const Props::Triangle* triangle : game.props().over(CellRect::of(cell))) {
                      const auto& [a, b, c] = *triangle;
                      Vec2 unused;
                      double distance = 0;
                      if (glm::intersectRayTriangle(ray.origin, ray.direction, a, b, c, unused, distance) &&
                          distance > 0 && distance < nearest.distance) {
                          const Vec3 normal = glm::normalize(glm::cross(b - a, c - a));
                          nearest = {distance, glm::faceforward(normal, ray.direction, normal),
                                     game.props().ownerOf(triangle)};
                      }
                  }
                  return enter < nearest.distance;
              });
    for (const auto& [id, thing] : game.things) {
        if (id == game.playerId || !stops(thing)) {
            continue;
        }
        const auto hit = thing.shape.hitBy(ray);
        if (hit && hit->first < nearest.distance) {
            nearest = {hit->first, hit->second, id};
        }
    }
    return nearest;
}

Ray rayTo(const Vec3& from, const Vec3& to) {
    return {from, from == to ? Vec3(0, 1, 0) : glm::normalize(to - from)};
}

/// What the crosshair is on, or else what is nearest to it: a switch should not need a marksman.
ObjectId usableBy(const Game& game, const Camera& view) {
    const auto stops = [](const Thing& thing) { return thing.solid || thing.handles(Event::Use); };
    ObjectId best = 0;
    double leastCosine = std::cos(glm::radians(50.0));
    for (const auto& [id, thing] : game.things) {
        if (!thing.handles(Event::Use) || !thing.shape.reaches(game.player().shape, useReach)) {
            continue;
        }
        for (const Ray& ray : {Ray{view.eye, view.forward()}, rayTo(view.eye, thing.shape.middle())}) {
            const double cosine = glm::dot(ray.direction, view.forward());
            if (cosine > leastCosine && trace(game, ray, useReach + 1e-6, stops).thing == id) {
                best = id;
                leastCosine = cosine;
            }
        }
    }
    return best;
}

std::vector<ShotMarkVertex> shotMarkOnPatches(Game& game, const Vec3& point, const Vec3& normal) {
    std::vector<glm::vec3> corners;
    const CellRect cells = game.world.cellsUnder({point - shotMarkRadius, point + shotMarkRadius});
    for (const Props::Triangle* triangle : game.props().over(cells)) {
        if (game.find(game.props().ownerOf(triangle))) { // It belongs to a thing.
            continue;
        }
        for (const int corner : {0, 1, 2, 0, 2, 1}) { // Both of its sides.
            corners.emplace_back((*triangle)[corner]);
        }
    }
    return shotMarkOn(corners, point, normal);
}

/// A walker takes no mark, since that would not follow its skin.
ShotMark shotMarkOnThing(const Game& game, const Thing& thing, const Vec3& point, const Vec3& normal) {
    if (thing.body == BodyKind::Walker) {
        return {};
    }
    SurfaceRecipes recipes;
    thing.entity.addSurfaces(game.world.settings(), recipes);
    ShotMark mark{thing.entity.id};
    for (const ObjectSurface& surface : Surfaces(recipes, game.models)) {
        if (surface.shown == Shown::Always && surface.form->model) {
            std::ranges::copy(shotMarkOn(surface.corners(), point, normal), std::back_inserter(mark.vertices));
        }
    }
    const glm::dmat4 intoThing = glm::inverse(thing.entity.matrix());
    for (ShotMarkVertex& vertex : mark.vertices) {
        vertex.position = intoThing * glm::dvec4(vertex.position, 1);
    }
    return mark;
}

/// Leaves the mark of a shot on a thing, or with none on the level.
void mark(Game& game, const Vec3& point, const Vec3& normal, const Thing* thing) {
    ShotMark mark;
    if (thing) {
        mark = shotMarkOnThing(game, *thing, point, normal);
    } else {
        mark.vertices = shotMarkOnLevel(game.world, point, normal);
        std::ranges::copy(shotMarkOnPatches(game, point, normal), std::back_inserter(mark.vertices));
    }
    game.addShotMark(std::move(mark));
}

void fire(Game& game, const Ray& ray) {
    game.state.firedAt = game.steps();
    const ShotHit hit = trace(game, ray, shotRange, [](const Thing& thing) {
        return thing.solid || (thing.handles(Event::Hit) && thing.body != BodyKind::Walker);
    });
    Thing* thing = game.find(hit.thing);
    if (hit.normal != Vec3()) {
        mark(game, ray.at(hit.distance), hit.normal, thing);
    }
    if (thing && thing->handles(Event::Hit)) {
        game.state.scoredAt = game.steps();
        game.hurt(*thing, shotDamage, game.playerId);
    }
}

} // namespace

void aimAndAct(Game& game, const Input& input) {
    PlayerState& state = game.state;
    const Camera view = game.camera();
    state.aimed = state.dead() || state.flight ? 0 : usableBy(game, view);
    if (!input.use) {
        state.used = 0;
    } else if (state.aimed != 0 && state.aimed != state.used) {
        state.used = state.aimed;
        game.script.send(*game.find(state.aimed), Event::Use, game.playerId);
    }
    if (input.fire && !state.flight && game.steps() >= state.firedAt + reloadSteps) {
        fire(game, {view.eye, view.forward()});
    }
}

bool inSight(const Game& game, const Thing& from, const Thing& to) {
    const auto eyeOf = [](const Thing& thing) { return thing.shape.feet + Vec3(0, thing.shape.size.y * 0.85, 0); };
    const auto hides = [&](const Thing& thing) {
        return thing.solid && thing.body != BodyKind::Walker && &thing != &from;
    };
    const double distance = glm::distance(eyeOf(from), eyeOf(to));
    const ShotHit hit = trace(game, rayTo(eyeOf(from), eyeOf(to)), distance, hides);
    return hit.thing == to.entity.id || hit.distance == distance;
}

} // namespace corbel
