// What crosses between the editor and a host that plays a level: one request and one report for each frame.
#pragma once

#include "game/hud.h"
#include "hosting/message.h"

namespace corbel {

/// Where a game begins: at the camera, or else at a moment of a recorded run.
struct GameBeginning {
    Camera camera;
    QByteArray run; ///< The content of its file.
    double moment = 0;
    bool isReview = false; ///< The run is only watched. Otherwise it is played on, in the level as it is now.
};

struct GameRequest {
    double seconds = 0;
    Input held;
    Input tapped; ///< Whatever has been down since the last request.
    Vec2 turn;
    QStringList scripts;
    QString useKey;
    double moment = 0; ///< For a review, the time to go to. Getting there may take several requests.
    bool wantsRun = false;
};

/// The objects of one kind on a stage, as a change from the last report's.
struct StageObjects {
    std::vector<ObjectId> ids;
    /// For each that is new or has changed: its place in `ids`, and the values of its properties.
    std::vector<std::pair<int, List>> changed;
};

struct GameReport {
    QString fault; ///< Why the game cannot go on. Empty if it can.
    std::vector<std::pair<QString, bool>> printed;
    Camera view;
    Camera playerCamera;
    Hud hud;

    double time = 0;
    StageObjects entities;
    std::vector<Lamp> lamps;
    std::vector<ObjectId> toggled;
    std::vector<std::pair<ObjectId, Playback>> playbacks; ///< Those that have changed.
    std::vector<ShotMarkVertex> shotMarks;
    QString heldModel;
    glm::dmat4 heldPlacement{1};
    std::vector<std::pair<ObjectId, glm::dmat4>> carriers;
    ObjectId playerBody = 0;
    StageObjects loops;
    std::vector<SoundCue> cues;
    QString music;
    QString ambience;
    std::vector<RunSample> newPath;
    bool isAtMoment = false;
    QByteArray run; ///< The content of its file, if that was wanted.
};

auto partsOf(MaybeConst<GameBeginning> auto& beginning) {
    return std::tie(beginning.camera, beginning.run, beginning.moment, beginning.isReview);
}

auto partsOf(MaybeConst<SoundCue> auto& cue) {
    return std::tie(cue.name, cue.position, cue.isEverywhere, cue.maker, cue.volume, cue.rate, cue.range, cue.serial,
                    cue.time);
}

auto partsOf(MaybeConst<ClipShare> auto& share) {
    return std::tie(share.clip, share.time, share.weight, share.lift);
}

auto partsOf(MaybeConst<GameRequest> auto& request) {
    return std::tie(request.seconds, request.held, request.tapped, request.turn, request.scripts, request.useKey,
                    request.moment, request.wantsRun);
}

auto partsOf(MaybeConst<StageObjects> auto& objects) {
    return std::tie(objects.ids, objects.changed);
}

auto partsOf(MaybeConst<Lamp> auto& lamp) {
    return std::tie(lamp.id, lamp.kind, lamp.position, lamp.colour, lamp.power, lamp.range, lamp.size, lamp.mode,
                    lamp.shadows, lamp.yaw, lamp.pitch, lamp.roll, lamp.cone, lamp.projects, lamp.isSwitched,
                    lamp.flicker, lamp.pulse, lamp.period, lamp.path, lamp.speed);
}

auto partsOf(MaybeConst<Playback> auto& playback) {
    return std::tie(playback.clip, playback.start, playback.fadesIn, playback.previousClip, playback.previousStart,
                    playback.isInPlace, playback.mix);
}

auto partsOf(MaybeConst<Hud::Line> auto& line) {
    return std::tie(line.text, line.opacity);
}

auto partsOf(MaybeConst<Hud> auto& hud) {
    return std::tie(hud.pain, hud.showsBelongings, hud.health, hud.keys, hud.messages, hud.cardTitle, hud.cardText,
                    hud.showsCrosshair, hud.hasScored, hud.prompt, hud.footnote);
}

auto partsOf(MaybeConst<GameReport> auto& report) {
    return std::tie(report.fault, report.printed, report.view, report.playerCamera, report.hud, report.time,
                    report.entities, report.lamps, report.toggled, report.playbacks, report.shotMarks, report.heldModel,
                    report.heldPlacement, report.carriers, report.playerBody, report.loops, report.cues, report.music,
                    report.ambience, report.newPath, report.isAtMoment, report.run);
}

/// Objects are compared place by place, which is right for any lists and quick for those that keep their order.
template <typename T>
StageObjects changeBetween(const std::vector<T>& before, const std::vector<T>& after) {
    StageObjects change;
    for (int index = 0; index < std::ssize(after); ++index) {
        change.ids.push_back(after[index].id);
        if (index >= std::ssize(before) || before[index] != after[index]) {
            List values;
            for (const Property<T>& property : T::properties()) {
                values.push_back(property.get(after[index]));
            }
            change.changed.emplace_back(index, std::move(values));
        }
    }
    return change;
}

template <typename T>
void applyChange(std::vector<T>& objects, const StageObjects& change) {
    objects.resize(change.ids.size());
    for (const auto& [index, values] : change.changed) {
        objects[index].id = change.ids[index];
        for (std::size_t property = 0; property < values.size(); ++property) {
            T::properties()[property].set(objects[index], values[property]);
        }
    }
}

} // namespace corbel
