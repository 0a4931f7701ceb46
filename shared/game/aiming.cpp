// What the player looks at, uses and shoots, and what an actor can see.
#include "assets/models/box_model.h"
#include "game/entity_passage.h"
#include "game/game.h"
#include "game/orbit_camera.h"
#include "game/shot_marks.h"
#include "game/tracing.h"
#include "scene/surfaces.h"

namespace corbel {

namespace {

constexpr double shotDamage = 25;
constexpr double shotRange = 200;
constexpr long reloadSteps = stepsPerSecond / 3;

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
    game.sounds.play("sounds/shot", game.player());
    const GameHit hit = trace(game, ray, shotRange, [](const Thing& thing) {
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
    const bool canFire =
        game.world.settings().playerWeapon && !state.flight && game.steps() >= state.firedAt + reloadSteps;
    if (input.fire && canFire) {
        // From behind, the crosshair lies on the line through the camera's pivot.
        fire(game, {game.isSeenFromBehind() ? pivotOf(game, view).eye : view.eye, view.forward()});
    }
}

bool inSight(const Game& game, const Thing& from, const Thing& to) {
    const auto eyeOf = [](const Thing& thing) { return thing.shape.feet + Vec3(0, thing.shape.size.y * 0.85, 0); };
    const auto hides = [&](const Thing& thing) {
        return thing.solid && thing.body != BodyKind::Walker && &thing != &from;
    };
    const double distance = glm::distance(eyeOf(from), eyeOf(to));
    const GameHit hit = trace(game, rayTo(eyeOf(from), eyeOf(to)), distance, hides);
    return hit.thing == to.entity.id || hit.distance == distance;
}

} // namespace corbel
