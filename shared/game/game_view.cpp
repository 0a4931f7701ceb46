// What is seen of a game between two steps: its camera and its stage.
#include "game/game.h"

#include "game/held_items.h"
#include "game/orbit_camera.h"

namespace corbel {
namespace {

/// A mark on a thing goes with it, and is not shown without it.
void showShotMark(Stage& stage, const ShotMark& mark) {
    glm::dmat4 placement(1);
    if (mark.on != 0) {
        const auto owner = std::ranges::lower_bound(stage.entities, mark.on, {}, &Object::id);
        if (owner == stage.entities.end() || owner->id != mark.on) {
            return;
        }
        placement = owner->matrix();
    }
    for (const ShotMarkVertex& vertex : mark.vertices) {
        stage.shotMarks.push_back({placement * glm::dvec4(vertex.position, 1), vertex.offset});
    }
}

} // namespace

Camera Game::camera(double share) const {
    Camera view = player().walker->camera(exit_ ? 1 : share);
    if (state.flight) {
        view.eye = glm::mix(state.flight->first, state.flight->second, share);
    } else if (state.dead()) {
        constexpr double fallSeconds = 0.5;
        constexpr double lyingEyeHeight = 0.3;
        const double fallen =
            glm::smoothstep(0.0, fallSeconds, (static_cast<double>(steps_ - state.diedAt) + share) * tick);
        view.eye.y = glm::mix(view.eye.y, player().entity.position.y + lyingEyeHeight, fallen);
    }
    return view;
}

bool Game::isSeenFromBehind() const {
    return world.settings().playerView == PlayerView::Third && !state.flight;
}

Camera Game::view(double share) const {
    const auto from = things.find(state.viewFrom);
    if (from == things.end() && isSeenFromBehind()) {
        Camera behind = pivotOf(*this, camera(share));
        behind.eye -= behind.forward() * std::min(state.cameraArm, roomBehind(*this, behind));
        return behind;
    }
    if (from == things.end()) {
        return camera(share);
    }
    const Thing& thing = from->second;
    const Placement shown = thing.between(share);
    Camera seen{shown.position, shown.yaw, glm::mix(thing.previousPitch, thing.pitch, share)};
    if (const auto at = things.find(state.viewAt); at != things.end()) {
        const Vec3 way = at->second.shape.middle() - seen.eye;
        seen.yaw = yawOf(way);
        seen.pitch = pitchOf(way);
    }
    return seen;
}

Stage Game::stage(double share) const {
    if (exit_) { // Nothing moves any more.
        share = 1;
    }
    Stage stage{.time = std::max(time() + (share - 1) * tick, 0.0)};
    stage.lamps = lights.lamps();
    stage.toggled = lights.toggled();
    stage.soundscape = sounds.soundscape(riders);
    for (const auto& [id, thing] : things) {
        if (id == playerId && character && !state.flight) {
            auto& body = stage.entities.emplace_back(thing.between(share));
            body.yaw = character->entityYaw(share);
            body.hidden = false;
            body.model = world.settings().playerModel;
            body.clip = character->clip();
            stage.playbacks[id] = character->playback();
            stage.playerBody = id;
            continue;
        }
        if (!level.childrenOf(id).empty()) {
            stage.carriers[id] = thing.between(share).matrix();
        }
        if (!thing.entity.showsInPlay()) {
            continue;
        }
        stage.entities.push_back(thing.between(share));
        if (thing.playback.fadesIn || thing.playback.isInPlace) {
            stage.playbacks.emplace_hint(stage.playbacks.end(), id, thing.playback);
        }
    }
    for (const ShotMark& mark : shotMarks_) {
        showShotMark(stage, mark);
    }
    if (state.torch) {
        stage.lamps.push_back(torchLight(camera(share)));
    }
    const bool seesOwnHands = !state.dead() && !state.flight && state.viewFrom == 0 && !isSeenFromBehind();
    if (seesOwnHands && world.settings().playerWeapon) {
        const double sinceShot = (static_cast<double>(steps_ - state.firedAt) + share) * tick;
        stage.held = heldWeapon(models, camera(share), sinceShot);
    }
    return stage;
}

} // namespace corbel
