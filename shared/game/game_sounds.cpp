#include "game/game_sounds.h"

#include "game/kept_edits.h"

namespace corbel {

GameSounds::GameSounds(const World& world)
    : music(world.settings().music), sounds_(world.all<Sound>()), ambience_(world.settings().ambience) {}

void GameSounds::beginStep(double time) {
    constexpr double keptSeconds = 0.3; // More than the longest frame.
    time_ = time;
    while (!cues_.empty() && cues_.front().time < time - keptSeconds) {
        cues_.pop_front();
    }
}

void GameSounds::play(SoundCue cue) {
    constexpr std::size_t mostCues = 64;
    if (cues_.size() < mostCues) {
        cue.serial = ++serial_;
        cue.time = time_;
        cues_.push_back(std::move(cue));
    }
}

void GameSounds::play(const QString& name, const Thing& maker, double volume) {
    const Vec3 position = name.isEmpty() ? maker.entity.position : maker.shape.middle();
    play({.name = name, .position = position, .maker = maker.entity.id, .volume = volume});
}

bool GameSounds::trigger(ObjectId id, std::optional<bool> on, const Riders& riders) {
    const auto sound = std::ranges::lower_bound(sounds_, id, {}, &Object::id);
    if (sound == sounds_.end() || sound->id != id) {
        return false;
    }
    if (!sound->playsOnce()) {
        sound->on = on.value_or(!sound->on);
    } else if (on.value_or(true)) {
        play({.name = sound->file,
              .position = riders.carried(id, sound->position),
              .volume = sound->volume,
              .rate = sound->rate,
              .range = sound->range});
    }
    return true;
}

std::vector<ObjectId> GameSounds::named(const std::optional<QString>& name) const {
    std::vector<ObjectId> ids;
    for (const Sound& sound : sounds_) {
        if (!name || sound.name == name) {
            ids.push_back(sound.id);
        }
    }
    return ids;
}

void GameSounds::takeEdit(const World& before, const World& after) {
    sounds_ = keptWhereUnedited(sounds_, before, after.all<Sound>());
    ambience_ = after.settings().ambience;
    if (before.settings().music != after.settings().music) {
        music = after.settings().music;
    }
}

Soundscape GameSounds::soundscape(const Riders& riders) const {
    Soundscape now{.cues = {cues_.begin(), cues_.end()}, .music = music, .ambience = ambience_};
    for (const Sound& sound : sounds_) {
        if (sound.on && !sound.playsOnce()) {
            now.loops.emplace_back(sound).position = riders.carried(sound.id, sound.position);
        }
    }
    return now;
}

} // namespace corbel
