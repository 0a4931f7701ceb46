#include "devices/sound_mixer.h"

#include "input/game_keys.h"
#include "scene/water_bodies.h"

#include <QSettings>

namespace corbel {

namespace {

constexpr std::size_t mostLoops = 64; ///< The loudest are played.
constexpr std::size_t mostShots = 64;

double towards(double value, double goal, double most) {
    return std::clamp(goal, value - most, value + most);
}

} // namespace

Volumes Volumes::load() {
    const QSettings settings = playingSettings();
    const auto read = [&](const char* name, double usual) {
        const double stored = settings.value(name, usual).toDouble();
        return stored >= 0 && stored <= 1 ? stored : usual;
    };
    return {read("volume", Volumes().all), read("musicVolume", Volumes().music)};
}

void Volumes::save() const {
    QSettings settings = playingSettings();
    settings.setValue("volume", all);
    settings.setValue("musicVolume", music);
}

SoundMixer::SoundMixer(SoundOutput output, SoundBank::Warn warn)
    : device_(SoundDevice::open(output)), warn_(std::move(warn)) {}

SoundMixer::~SoundMixer() {
    silence();
}

void SoundMixer::silence() {
    lastCue_ = 0;
    if (!device_) {
        return;
    }
    device_->makeCurrent();
    for (const auto& [key, channel] : std::exchange(loops_, {})) {
        device_->stop(channel.voice);
    }
    for (const Channel& channel : std::exchange(shots_, {})) {
        device_->stop(channel.voice);
    }
}

std::vector<float> SoundMixer::render(int frames) {
    return device_->render(frames);
}

void SoundMixer::wantAreas(const Soundscape& soundscape, SoundKind kind, std::map<LoopKey, SoundCue>& wanted) const {
    const bool isMusic = kind == SoundKind::Music;
    const double volume = isMusic ? volumes.music : 1;
    double left = 1;
    for (const Sound& area : soundscape.loops) {
        const double share = 1 - glm::smoothstep(0.0, area.range, area.distanceTo(ear_.eye));
        if (area.kind == kind && share > 0) {
            wanted[{area.id, area.file}] = {
                .name = area.file, .isEverywhere = true, .volume = volume * area.volume * share, .rate = area.rate};
            left = std::min(left, 1 - share);
        }
    }
    if (const QString& name = isMusic ? soundscape.music : soundscape.ambience; !name.isEmpty()) {
        wanted[{isMusic ? -1 : 0, name}] = {.name = name, .isEverywhere = true, .volume = volume * left};
    }
}

void SoundMixer::wantLoops(const Soundscape& soundscape) {
    std::map<LoopKey, SoundCue> wanted;
    wantAreas(soundscape, SoundKind::Ambience, wanted);
    wantAreas(soundscape, SoundKind::Music, wanted);
    std::vector<std::pair<double, const Sound*>> heard;
    for (const Sound& sound : soundscape.loops) {
        if (const double distance = sound.distanceTo(ear_.eye); !sound.fillsArea() && distance < sound.range) {
            heard.emplace_back(sound.volume * fadeAt(distance, sound.range) * spreadAt(distance, sound.range), &sound);
        }
    }
    std::ranges::sort(heard, std::greater());
    heard.resize(std::min(heard.size(), mostLoops));
    for (const auto& [gain, sound] : heard) {
        wanted[{sound->id, sound->file}] = {.name = sound->file,
                                            .position = sound->position,
                                            .volume = sound->volume,
                                            .rate = sound->rate,
                                            .range = sound->range};
    }
    for (auto& [key, channel] : loops_) {
        channel.isWanted = wanted.contains(key);
    }
    for (const auto& [key, sound] : wanted) {
        loops_.try_emplace(key, Channel{.level = 0}).first->second.sound = sound;
    }
}

void SoundMixer::takeCues(const Scene& scene, const Soundscape& soundscape) {
    for (SoundCue cue : soundscape.cues) {
        if (cue.serial <= lastCue_) {
            continue;
        }
        lastCue_ = cue.serial;
        if (shots_.size() >= mostShots || (!cue.isEverywhere && glm::distance(cue.position, ear_.eye) > cue.range)) {
            continue;
        }
        if (cue.name.isEmpty()) {
            cue.name = footstepsOn(scene.world(), acoustics_.materialUnder(cue.position));
            cue.position.y += 0.1;
        }
        shots_.push_back({cue});
    }
    for (Channel& shot : shots_) {
        for (const ObjectSurface& maker : scene.surfaces().of(shot.sound.maker)) {
            if (maker.isBox()) {
                shot.sound.position = maker.bounds.centre();
            }
        }
    }
}

void SoundMixer::measureRoom(const Scene& scene) {
    constexpr double speedOfSound = 343;
    if (measuredAt_ && measuredAt_->second == scene.revision() && glm::distance(measuredAt_->first, ear_.eye) < 1) {
        return;
    }
    measuredAt_ = {ear_.eye, scene.revision()};
    const Reverberation room = acoustics_.reverberationAt(ear_.eye);
    // The same sound fills a large room less loudly than a small one.
    const double gain = 0.3 * std::pow(room.enclosure, 4) / std::sqrt(std::max(room.meanPath / 2, 1.0));
    device_->setReverberation(gain, room.seconds, room.meanPath / speedOfSound);
}

VoiceMix SoundMixer::mixOf(const Channel& channel) const {
    constexpr double gainThroughWall = 0.3;
    constexpr double trebleThroughWall = 0.03;
    const SoundCue& sound = channel.sound;
    VoiceMix mix{.gain = sound.volume * channel.level, .rate = sound.rate};
    if (!sound.isEverywhere) {
        const double distance = glm::distance(sound.position, ear_.eye);
        const double muffling = isUnderWater_ ? 1 : channel.muffling;
        mix.position = sound.position;
        mix.gain *= fadeAt(distance, sound.range) * std::pow(gainThroughWall, muffling);
        mix.directGain = spreadAt(distance, sound.range);
        mix.trebleGain = std::pow(trebleThroughWall, muffling);
    }
    return mix;
}

bool SoundMixer::play(Channel& channel, bool loops, double seconds) {
    constexpr long turns = 8;
    constexpr double muffleSeconds = 0.2;
    const SoundCue& sound = channel.sound;
    const double fadeSeconds = sound.isEverywhere ? 1 : 0.1;
    channel.level = towards(channel.level, channel.isWanted ? 1 : 0, seconds / fadeSeconds);
    if (!sound.isEverywhere && (channel.voice == 0 || (turn_ + channel.voice) % turns == 0)) {
        channel.wantedMuffling = acoustics_.muffling(ear_.eye, sound.position, sound.maker);
    }
    channel.muffling =
        towards(channel.muffling, channel.wantedMuffling, channel.voice == 0 ? 1 : seconds / muffleSeconds);
    if (channel.voice == 0) {
        const std::optional<SoundDevice::Buffer> buffer = bank_->find(sound.name, !sound.isEverywhere);
        if (buffer.value_or(0) != 0 && channel.isWanted) {
            channel.voice = device_->start(*buffer, loops, mixOf(channel));
        }
        return channel.voice != 0 || (!buffer && channel.isWanted);
    }
    if (!device_->isPlaying(channel.voice) || (!channel.isWanted && channel.level == 0)) {
        device_->stop(channel.voice);
        return false;
    }
    device_->adjust(channel.voice, mixOf(channel));
    return true;
}

void SoundMixer::update(const Scene& scene, const Soundscape& soundscape, const Camera& ear, double seconds) {
    if (!device_) {
        return;
    }
    device_->makeCurrent();
    if (const std::pair assets(scene.folder, scene.assetRevision); !bank_ || assets != assets_) {
        const long lastCue = lastCue_;
        silence();
        lastCue_ = lastCue;
        assets_ = assets;
        bank_.emplace(*device_, scene.folder, warn_);
    }
    ++turn_;
    ear_ = ear;
    isUnderWater_ = waterLevelOver(scene.masonry(), ear.eye).has_value();
    acoustics_.update(scene);
    device_->setEar(ear, volumes.all);
    wantLoops(soundscape);
    takeCues(scene, soundscape);
    if (isBusy()) {
        measureRoom(scene);
    }
    for (auto loop = loops_.begin(); loop != loops_.end();) {
        loop = play(loop->second, true, seconds) ? std::next(loop) : loops_.erase(loop);
    }
    for (auto shot = shots_.begin(); shot != shots_.end();) {
        shot = play(*shot, false, seconds) ? std::next(shot) : shots_.erase(shot);
    }
}

} // namespace corbel
