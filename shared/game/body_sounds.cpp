// The sounds that bodies make as they move.
#include "assets/sound_files.h"
#include "game/game.h"
#include "scene/water_bodies.h"

namespace corbel {

namespace {

constexpr double earshot = 25; ///< Metres from the player.

void soundFootstep(Game& game, const Thing& thing, double volume) {
    const bool isWet = waterLevelOver(game.masonry, thing.entity.position + Vec3(0, 0.02, 0)).has_value();
    const bool isSneaking = thing.walker && thing.walker->isCrouched();
    game.sounds.play(isWet ? "sounds/step-water" : "", thing, isSneaking ? volume / 3 : volume);
}

/// Counts the distance, and gives whether a pace of that length is complete.
bool completesPace(Thing& thing, double distance, double pace) {
    thing.paced += distance;
    if (thing.paced < pace) {
        return false;
    }
    thing.paced = 0;
    return true;
}

void soundWalk(Game& game, Thing& thing) {
    const Walker& body = *thing.walker;
    const double moved = glm::distance(ground(thing.entity.position), ground(thing.previousPosition));
    const double distance = std::min(moved, glm::length(ground(body.velocity())) * tick);
    // People lengthen their steps as they speed up: 0.7 m at a walk, and twice that at a run.
    const double pace = 0.22 * body.build().height + 0.24 * distance / tick;
    const bool hasOwnSteps = thing.clip && std::ranges::any_of(thing.clip->events, &ClipEvent::isFootstep);
    if (body.grounded() && !hasOwnSteps && completesPace(thing, distance, pace)) {
        soundFootstep(game, thing, 1);
    }
}

void soundPlayer(Game& game, Thing& player, const Walker::Bearing& before) {
    constexpr double hardLanding = 3; // Metres a second.
    const Walker& body = *player.walker;
    const Medium& medium = game.state.medium;
    const double distance = glm::length(body.velocity()) * tick;
    if (body.posture() == Posture::Swimming) {
        if (before.posture != Posture::Swimming && before.rising < -hardLanding / 2) {
            game.sounds.play("sounds/splash", player);
        } else if (completesPace(player, distance, body.build().height)) {
            game.sounds.play("sounds/swim", player);
        }
    } else if (body.posture() == Posture::Climbing) {
        const Thing* ladder = medium.ladder ? game.find(medium.ladder->id) : nullptr;
        if (ladder && completesPace(player, distance, body.build().height / 3)) {
            game.sounds.play(footstepsOn(game.world, ladder->entity.material), player, 0.7);
        }
    } else if (body.grounded() && before.rising < -hardLanding) {
        soundFootstep(game, player, 1.6);
    } else if (!game.character) {
        soundWalk(game, player);
    }
}

} // namespace

void soundClipEvent(Game& game, const Thing& thing, const ClipEvent& event) {
    if (event.isFootstep()) {
        soundFootstep(game, thing, 1);
    } else if (!event.sound().isEmpty()) {
        game.sounds.play(event.sound(), thing);
    }
}

void soundBodies(Game& game) {
    Thing& player = game.player();
    if (!game.state.flight) {
        soundPlayer(game, player, std::exchange(game.state.bearing, player.walker->bearing()));
    }
    for (auto& [id, thing] : game.things) {
        const bool isActor = thing.body == BodyKind::Walker && thing.walker && id != game.playerId;
        if (isActor && glm::distance(thing.entity.position, player.entity.position) < earshot) {
            soundWalk(game, thing);
        }
    }
}

} // namespace corbel
