#include "game/game.h"

#include "assets/figures.h"
#include "core/text.h"

namespace corbel {

namespace {

constexpr long respawnSteps = 2 * stepsPerSecond;
constexpr const char* weaponModel = "models/crossbow";

/// It is drawn small and close, inside the player's own cylinder, so that it never pokes into a wall.
glm::dmat4 heldPlacement(const Camera& camera, double sinceShot) {
    constexpr double scale = 0.22;
    const double kick = std::exp(-14 * sinceShot);
    const glm::dmat4 view(glm::dvec4(camera.right(), 0), glm::dvec4(camera.up(), 0), glm::dvec4(-camera.forward(), 0),
                          glm::dvec4(camera.eye, 1));
    const glm::dmat4 moved = glm::translate(glm::scale(view, Vec3(scale)), {0.24, -0.27, -0.56 + 0.07 * kick});
    return glm::rotate(glm::rotate(moved, 0.06, {0, 1, 0}), 0.04 + 0.14 * kick, {1, 0, 0});
}

} // namespace

Game::Game(World level, Models assets, Props scenery, const Print& print)
    : world(std::move(level)), models(std::move(assets)), props(std::move(scenery)), script(*this, print) {
    std::ranges::copy_if(world.all<Light>(), std::back_inserter(lights), &Light::isDynamic);
}

Light* Game::findLight(ObjectId id) {
    const auto found = std::ranges::find(lights, id, &Light::id);
    return found == lights.end() ? nullptr : &*found;
}

Result<std::unique_ptr<Game>> Game::start(const World& world, const Models& models, const std::optional<Camera>& camera,
                                          const Print& print) {
    const Props props(world, models);
    const Result<Walker> walker = camera ? Walker::spawn(world, *camera, props) : Walker::spawn(world, props);
    CORBEL_TRY(walker);
    std::unique_ptr<Game> game(new Game(world, models, props, print));
    for (const Entity& entity : world.all<Entity>()) {
        game->add(entity);
    }
    Thing& player = game->add(
        {.id = game->playerId, .name = "player", .className = "player", .position = walker->feet(), .hidden = true});
    player.body = BodyKind::Walker;
    player.solid = true;
    player.walker = *walker;
    game->teleport(player, game->state.checkpoint = walker->feet(), game->state.checkpointYaw = walker->camera().yaw);
    player.walker = *walker; // Exactly as it was placed, with its pitch.
    game->script.start();
    game->settle();
    if (game->script.fault()) {
        return fail(*game->script.fault());
    }
    return game;
}

Thing* Game::find(ObjectId id) {
    const auto found = things.find(id);
    return found == things.end() ? nullptr : &found->second;
}

Thing& Game::add(const Entity& entity) {
    const EntityClass& kind = classes->of(entity);
    Thing& thing = things[entity.id] = {
        entity, &kind, kind.body, Obstacle::of(entity, models, world.settings()), entity.position, entity.yaw};
    thing.solid = kind.body != BodyKind::None && kind.body != BodyKind::Scenery;
    if (kind.body == BodyKind::Walker || kind.body == BodyKind::Crate) {
        // Walkers are all as large as the player, so that one floor graph serves them.
        const Build build = kind.body == BodyKind::Walker
                                ? Build::ofPlayer(world.settings())
                                : Build{std::clamp(std::max(thing.shape.size.x, thing.shape.size.z), 0.1, 8.0),
                                        thing.shape.size.y, 0.06, 30};
        thing.walker = Walker::stand(world, props, build, entity.position);
        if (thing.walker) {
            teleport(thing, entity.position, entity.yaw);
        } else {
            script.warn(thing, Text::tr("It has no room to stand, so it will not move."));
        }
    }
    script.adopt(thing);
    thing.entity.attributes.clear(); // The script has them now, and the entity is copied for every frame.
    return thing;
}

bool Game::teleport(Thing& thing, const Vec3& feet, double yaw) {
    Vec3 position = feet;
    if (thing.walker) {
        std::optional<Walker> moved = Walker::stand(world, props, thing.walker->build(), feet);
        if (!moved) {
            return false;
        }
        moved->face(yaw, 0);
        thing.walker = std::move(moved);
        position = thing.walker->feet();
    }
    thing.previousPosition = thing.entity.position = position;
    thing.previousYaw = thing.entity.yaw = wrapDegrees(yaw);
    thing.shape = thing.body == BodyKind::Walker && thing.walker ? thing.walker->body()
                                                                 : Obstacle::of(thing.entity, models, world.settings());
    thing.shape.id = thing.entity.id;
    if (thing.errand) {
        thing.errand = Errand{thing.errand->to, thing.errand->speed, thing.errand->within};
    }
    return true;
}

void Game::loosen(Thing& thing) {
    if (thing.body != BodyKind::Scenery) {
        return;
    }
    thing.body = BodyKind::Mover;
    thing.solid = props.has(thing.entity.id);
    props = thing.solid ? props.without(thing.entity.id) : props;
    for (auto& [id, other] : things) {
        if (other.walker && thing.solid) {
            other.walker->setProps(props);
        }
    }
}

void Game::hurt(Thing& thing, double damage, ObjectId by) {
    const bool isPlayer = thing.entity.id == playerId;
    if (isPlayer && (state.dead() || state.flight)) {
        return;
    }
    script.send(thing, Event::Hit, by, damage);
    if (!isPlayer || damage <= 0) {
        return;
    }
    state.health = std::max(state.health - damage, 0.0);
    state.hurtAt = steps;
    if (state.dead()) {
        state.diedAt = steps;
        ++state.deaths;
        script.send(thing, Event::Death, by);
    }
}

void Game::say(const QString& text) {
    std::erase_if(messages, [&](const Message& old) { return old.text == text; });
    messages.push_back({text, steps});
    if (messages.size() > 100) {
        messages.pop_front();
    }
}

void Game::respawn() {
    teleport(player(), state.checkpoint, state.checkpointYaw);
    state.health = fullHealth;
    script.send(player(), Event::Spawn);
}

void Game::settle() {
    script.deliver();
    std::erase_if(things, [](const auto& entry) { return entry.second.removed; });
}

void Game::step(const Input& input) {
    if (exit || script.fault()) {
        return;
    }
    ++steps;
    script.budget.beginStep();
    if (state.dead() && steps >= state.diedAt + respawnSteps) {
        respawn();
    }
    std::erase_if(timers, [this](const auto& timer) {
        if (const Thing* thing = timer.second <= steps ? find(timer.first.first) : nullptr) {
            script.send(*thing, Event::Timer, 0, timer.first.second);
        }
        return timer.second <= steps;
    });
    planRoutes(*this);
    // The key that set a flight off does not end it.
    if (!find(state.viewFrom) ||
        ((input.use || input.fire || input.jump) && steps > state.viewedAt + stepsPerSecond / 2)) {
        state.viewFrom = 0;
    }
    const Input taken = state.dead() || state.viewFrom != 0 ? Input() : input;
    moveBodies(*this, taken);
    aimAndAct(*this, taken);
    settle();
}

Camera Game::camera(double share) const {
    Camera view = player().walker->camera(exit ? 1 : share);
    if (state.flight) {
        view.eye = glm::mix(state.flight->first, state.flight->second, share);
    } else if (state.dead()) {
        const double fallen = glm::smoothstep(0.0, 0.5, (static_cast<double>(steps - state.diedAt) + share) * tick);
        view.eye.y = glm::mix(view.eye.y, player().entity.position.y + 0.3, fallen);
    }
    return view;
}

Camera Game::view(double share) const {
    const auto from = things.find(state.viewFrom);
    if (from == things.end()) {
        return camera(share);
    }
    const Thing& thing = from->second;
    Camera seen{glm::mix(thing.previousPosition, thing.entity.position, share),
                thing.entity.yaw - wrapDegrees(thing.entity.yaw - thing.previousYaw) * (1 - share),
                glm::mix(thing.previousPitch, thing.pitch, share)};
    if (const auto at = things.find(state.viewAt); at != things.end()) {
        const Vec3 way = at->second.shape.middle() - seen.eye;
        seen.yaw = yawOf(way);
        seen.pitch = pitchOf(way);
    }
    return seen;
}

Stage Game::stage(double share) const {
    share = exit ? 1 : share;
    Stage stage{std::max(time() + (share - 1) * tick, 0.0)};
    for (const auto& [id, thing] : things) {
        if (thing.entity.showsInPlay()) {
            Entity& shown = stage.entities.emplace_back(thing.entity);
            shown.position = glm::mix(thing.previousPosition, shown.position, share);
            shown.yaw -= wrapDegrees(shown.yaw - thing.previousYaw) * (1 - share);
        }
    }
    for (const Decal& decal : decals) {
        const auto owner = std::ranges::lower_bound(stage.entities, decal.on, {}, &Entity::id);
        if (decal.on != 0 && (owner == stage.entities.end() || owner->id != decal.on)) {
            continue;
        }
        const glm::dmat4 placement =
            decal.on == 0 ? glm::dmat4(1) : Figure{.position = owner->position, .yaw = owner->yaw}.placement();
        for (const DecalVertex& vertex : decal.vertices) {
            stage.decals.push_back({placement * glm::dvec4(vertex.position, 1), vertex.offset});
        }
    }
    stage.lights = lights;
    if (const Camera eye = camera(share); state.torch) { // Ahead of the weapon, and to one side so that shadows show.
        stage.lights.push_back({.id = -1,
                                .kind = LightKind::Spot,
                                .position = eye.eye + eye.forward() * 0.2 - eye.right() * 0.16 - eye.up() * 0.08,
                                .colour = {1, 0.93, 0.8},
                                .power = 520,
                                .range = 24,
                                .size = 2,
                                .mode = LightMode::Dynamic,
                                .yaw = eye.yaw,
                                .pitch = eye.pitch,
                                .cone = 56,
                                .projects = "light/torch"});
    }
    if (const std::shared_ptr<const Model> weapon =
            state.dead() || state.flight || state.viewFrom != 0 ? nullptr : models.find(weaponModel)) {
        const double sinceShot = (static_cast<double>(steps - state.firedAt) + share) * tick;
        stage.held = {weapon, weaponModel, heldPlacement(camera(share), sinceShot), weapon->restSkin()};
    }
    return stage;
}

} // namespace corbel
