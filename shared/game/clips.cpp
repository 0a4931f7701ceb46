// What clips do in a step besides being seen: their events, their travel, and the things that sockets hold.
#include "game/game.h"

namespace corbel {

namespace {

/// In the model's space, after playing for that long.
Vec3 travelledBy(const Model& model, const Clip& clip, double seconds) {
    const ClipProgress progress = clip.progressAfter(seconds);
    const Vec3 lap = model.travelAt(clip, clip.loopTo - clip.from) - model.travelAt(clip, clip.loopFrom - clip.from);
    return Vec3(model.travelAt(clip, progress.time)) + lap * progress.laps;
}

/// How long its clip had played at the last step but one, and at this one. The first of a step is exactly the second
/// of the step before, so no event falls between them.
std::pair<double, double> playedTimes(const Game& game, const Thing& thing) {
    const auto at = [&](long step) { return static_cast<double>(step) / stepsPerSecond - thing.playback.start; };
    return {at(game.steps() - 1), at(game.steps())};
}

void sendClipEvents(Game& game, const Thing& thing) {
    const auto [earlier, later] = playedTimes(game, thing);
    QStringList names = thing.clip->eventsBetween(earlier, later);
    if (!thing.clip->loops && earlier <= thing.clip->duration() && thing.clip->duration() < later) {
        names.append("end");
    }
    for (const QString& name : names) {
        soundClipEvent(game, thing, {.name = name});
        game.script.send(thing, Event::Clip, 0, name);
    }
}

void followCarrier(Game& game, ObjectId id, const SocketHold& hold) {
    const Thing* carrier = game.find(hold.carrier);
    if (!carrier || !carrier->model) {
        return;
    }
    const Skin skin = carrier->model->skin(carrier->playback.poseAt(*carrier->model, game.time()));
    const std::optional<glm::dmat4> socket = carrier->model->socketIn(skin, hold.socket);
    if (!socket) {
        return;
    }
    const Placement held = Placement::of(carrier->entity.matrix() * *socket * hold.seat);
    if (Thing* thing = game.find(id); thing && !thing->walker) {
        static_cast<Placement&>(thing->entity) = held;
        thing->shape = obstacleOf(thing->entity, game.models, game.world.settings());
    } else if (Placement* light = game.lights.find(id)) {
        *light = held;
    }
}

} // namespace

void startClip(const Game& game, Thing& thing) {
    const auto& entity = thing.entity;
    if (thing.playback.clip == entity.clip && thing.modelName == entity.model) {
        return;
    }
    thing.playback.play(entity.clip, game.time());
    thing.playback.isInPlace = thing.body == BodyKind::Walker;
    thing.modelName = entity.model;
    thing.model = entity.model.isEmpty() ? nullptr : game.models.find(entity.model);
    thing.clip = thing.model ? thing.model->findClip(entity.clip) : nullptr;
}

std::optional<Vec3> strideOf(const Game& game, const Thing& thing) {
    if (!thing.clip || thing.clip->travel != Travel::Drives) {
        return std::nullopt;
    }
    const auto [earlier, later] = playedTimes(game, thing);
    const Vec3 own = travelledBy(*thing.model, *thing.clip, later) - travelledBy(*thing.model, *thing.clip, earlier);
    return glm::dmat3(thing.entity.matrix()) * own;
}

void playClips(Game& game) {
    for (auto& [id, thing] : game.things) {
        if (!thing.clip) {
            continue;
        }
        sendClipEvents(game, thing);
        if (const std::optional<Vec3> stride = strideOf(game, thing); stride && !thing.walker && !thing.slide) {
            game.loosen(thing);
            thing.entity.position += *stride;
            thing.shape.feet = thing.entity.position;
        }
    }
    for (const auto& [id, hold] : game.holds) {
        followCarrier(game, id, hold);
    }
}

} // namespace corbel
