#include "game/game.h"

#include "assets/figures.h"
#include "core/text.h"
#include "game/orbit_camera.h"
#include "world/objects/layers.h"

namespace corbel {

namespace {

constexpr long respawnSteps = 2 * stepsPerSecond;
constexpr std::size_t mostMessages = 100;

/// It is a multiple of 10,000, since scripts spread their timers by the last digits of an id.
constexpr ObjectId roomForEdits = 1000000;

} // namespace
Build buildOf(const Thing& thing, const WorldSettings& settings) {
    if (thing.body == BodyKind::Walker) {
        return Build::ofPlayer(settings);
    }
    const Vec3& size = thing.shape.size;
    return {.width = std::clamp(std::max(size.x, size.z), 0.1, 8.0), .height = size.y, .step = 0.06, .slope = 30};
}

Game::Game(const World& made, Models assets, bool takesEdits, const Print& print)
    : level(withoutOmitted(made)), masonry(level), models(std::move(assets)),
      playerId(world.highestId() + 1 + (takesEdits ? roomForEdits : 0)), script(*this, print), props_(masonry, models) {
}

Result<std::unique_ptr<Game>> Game::start(const World& level, const Models& models, const GameOptions& options,
                                          const Print& print) {
    std::unique_ptr<Game> game(new Game(level, models, options.takesEdits, print));
    const World& world = game->world;
    const Props& props = game->props_;
    const Result<Walker> walker =
        options.camera ? Walker::spawn(world, *options.camera, props) : Walker::spawn(world, props);
    CORBEL_TRY(walker);

    for (Thing& thing : thingsOf(world, *game->classes, models)) {
        game->add(std::move(thing));
    }
    game->riders.loosen(*game);

    Thing& player = game->spawn(thingOf(playerEntity(walker->feet()), *game->classes, models, world.settings()));
    player.body = BodyKind::Walker;
    player.solid = true;
    player.walker = *walker;
    game->state.checkpoint = walker->feet();
    game->state.checkpointYaw = walker->camera().yaw;
    game->teleport(player, game->state.checkpoint, game->state.checkpointYaw);
    player.walker = *walker; // Exactly as it was placed, with its pitch.
    game->chooseCharacter();
    game->script.start();
    game->settle();
    game->state.health = options.health;
    if (game->script.fault()) {
        return fail(*game->script.fault());
    }
    return game;
}

void Game::chooseCharacter() {
    const QString& name = world.settings().playerModel;
    const std::optional<Character> former = std::exchange(character, std::nullopt);
    if (std::shared_ptr<const Model> model = name.isEmpty() ? nullptr : models.find(name)) {
        character.emplace(world.settings(), std::move(model), camera().yaw);
    }
    if (character && former) {
        character->takeOver(*former);
    }
}

void Game::followPlayer() {
    constexpr double armSpeed = 4; // Metres a second.
    if (isSeenFromBehind()) {
        state.cameraArm = std::min(state.cameraArm + armSpeed * tick, roomBehind(*this, pivotOf(*this, camera())));
    }
    if (!character || state.flight) {
        return;
    }
    for (const ClipEvent& event : character->follow(*player().walker, state.dead())) {
        soundClipEvent(*this, player(), event);
        script.send(player(), Event::Clip, 0, event.name);
    }
}

Thing* Game::find(ObjectId id) {
    const auto found = things.find(id);
    return found == things.end() ? nullptr : &found->second;
}

Thing& Game::spawn(Thing thing) {
    thing.entity.id = nextId_;
    thing.shape.id = nextId_;
    ++nextId_;
    return add(std::move(thing));
}

Thing& Game::add(Thing made) {
    const ObjectId id = made.entity.id;
    Thing& thing = things.emplace(id, std::move(made)).first->second;
    if (thing.body == BodyKind::Walker || thing.body == BodyKind::Crate) {
        thing.walker = Walker::stand(world, props_, buildOf(thing, world.settings()), thing.entity.position);
        if (thing.walker) {
            teleport(thing, thing.entity.position, thing.entity.yaw);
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
        std::optional<Walker> moved = Walker::stand(world, props_, thing.walker->build(), feet);
        if (!moved) {
            return false;
        }
        moved->face(yaw, 0);
        thing.walker = std::move(moved);
        position = thing.walker->feet();
    }
    thing.entity.position = position;
    thing.entity.yaw = wrapDegrees(yaw);
    thing.previousPosition = thing.entity.position;
    thing.previousYaw = thing.entity.yaw;
    if (thing.body == BodyKind::Walker && thing.walker) {
        thing.shape = thing.walker->body();
    } else {
        thing.shape = obstacleOf(thing.entity, models, world.settings());
    }
    thing.shape.id = thing.entity.id;
    if (thing.order) {
        thing.order = WalkOrder{thing.order->to, thing.order->speed, thing.order->within};
    }
    return true;
}

void Game::loosen(Thing& thing) {
    if (thing.body != BodyKind::Scenery) {
        return;
    }
    thing.body = BodyKind::Mover;
    thing.solid = props_.has(thing.entity.id);
    if (!thing.solid) {
        return;
    }
    props_ = props_.without(thing.entity.id);
    for (auto& [id, other] : things) {
        if (other.walker) {
            other.walker->setProps(props_);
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
    state.hurtAt = steps_;
    sounds.play("sounds/hurt", thing);
    if (state.dead()) {
        state.diedAt = steps_;
        ++state.deaths;
        script.send(thing, Event::Death, by);
    }
}

void Game::say(const QString& text) {
    std::erase_if(messages_, [&](const Message& old) { return old.text == text; });
    messages_.push_back({text, steps_});
    if (messages_.size() > mostMessages) {
        messages_.pop_front();
    }
}

void Game::addShotMark(ShotMark mark) {
    constexpr std::size_t mostShotMarks = 64;
    shotMarks_.push_back(std::move(mark));
    if (shotMarks_.size() > mostShotMarks) {
        shotMarks_.pop_front();
    }
}

void Game::setTimer(const Thing& thing, const QString& name, double seconds) {
    const std::pair key(thing.entity.id, name);
    if (seconds < 0) {
        timers_.erase(key);
    } else {
        timers_[key] = steps_ + std::lround(seconds * stepsPerSecond);
    }
}

Pathfinder& Game::pathfinder() {
    if (!pathfinder_) {
        pathfinder_.emplace(masonry, props_, mechanismsOf(world, models));
    }
    return *pathfinder_;
}

void Game::respawn() {
    teleport(player(), state.checkpoint, state.checkpointYaw);
    state.health = fullHealth;
    script.send(player(), Event::Spawn);
}

void Game::settle() {
    script.deliver();
    std::erase_if(things, [](const auto& entry) { return entry.second.removed; });
    for (auto& [id, thing] : things) {
        startClip(*this, thing);
    }
}

void Game::ringTimers() {
    std::erase_if(timers_, [this](const auto& timer) {
        const auto& [owner, name] = timer.first;
        if (timer.second > steps_) {
            return false;
        }
        if (const Thing* thing = find(owner)) {
            script.send(*thing, Event::Timer, 0, name);
        }
        return true;
    });
}

void Game::step(const Input& input) {
    if (exit_ || script.fault()) {
        return;
    }
    ++steps_;
    script.budget.beginStep();
    sounds.beginStep(time());
    if (state.dead() && steps_ >= state.diedAt + respawnSteps) {
        respawn();
    }
    ringTimers();
    planRoutes(*this);
    // The key that set a flight off does not end it.
    const bool skipsView = (input.use || input.fire || input.jump) && steps_ > state.viewedAt + stepsPerSecond / 2;
    if (skipsView || !find(state.viewFrom)) {
        state.viewFrom = 0;
    }
    const Input taken = state.dead() || state.viewFrom != 0 ? Input() : input;
    moveBodies(*this, taken);
    playClips(*this);
    followPlayer();
    soundBodies(*this);
    aimAndAct(*this, taken);
    settle();
}

} // namespace corbel
