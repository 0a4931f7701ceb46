// Plays a soundscape as it is heard from one place in a scene.
#pragma once

#include "devices/sound_bank.h"
#include "scene/acoustics.h"

namespace corbel {

/// What a person has chosen. The player and the editor share it.
struct Volumes {
    double all = 1;
    double music = 0.7;

    static Volumes load();
    void save() const;
};

class SoundMixer {
public:
    /// With no device it does nothing, and costs nothing.
    SoundMixer(SoundOutput output, SoundBank::Warn warn);
    ~SoundMixer();
    Q_DISABLE_COPY_MOVE(SoundMixer)

    /// Call for each frame, with the time since the last. It reads its files again when the scene's assets change.
    void update(const Scene& scene, const Soundscape& soundscape, const Camera& ear, double seconds);
    /// Ends every sound at once. Call it between two games, whose cues count from 1 again.
    void silence();
    /// Whether anything is sounding, or about to.
    bool isBusy() const { return !loops_.empty() || !shots_.empty(); }
    /// For SoundOutput::Samples.
    std::vector<float> render(int frames);

    Volumes volumes = Volumes::load();

private:
    struct Channel {
        SoundCue sound;
        SoundDevice::Voice voice = 0; ///< None while its file is being read.
        double level = 1;             ///< It fades in and out.
        double muffling = 0;
        double wantedMuffling = 0;
        bool isWanted = true;
    };
    /// A loop is known by its object and its sound. The level's own have the ids 0 and -1.
    using LoopKey = std::pair<ObjectId, QString>;

    void wantLoops(const Soundscape& soundscape);
    /// The areas of one kind that can be heard, and the level's own sound as far as they leave room.
    void wantAreas(const Soundscape& soundscape, SoundKind kind, std::map<LoopKey, SoundCue>& wanted) const;
    void takeCues(const Scene& scene, const Soundscape& soundscape);
    void measureRoom(const Scene& scene);
    /// False once it has ended.
    bool play(Channel& channel, bool loops, double seconds);
    VoiceMix mixOf(const Channel& channel) const;

    std::unique_ptr<SoundDevice> device_;
    SoundBank::Warn warn_;
    std::optional<SoundBank> bank_;
    std::pair<QString, int> assets_; ///< The folder and the revision that the bank is of.
    Acoustics acoustics_;
    Camera ear_;
    bool isUnderWater_ = false;
    std::map<LoopKey, Channel> loops_;
    std::vector<Channel> shots_;
    long lastCue_ = 0;
    long turn_ = 0; ///< The channels take turns at having their muffling measured.
    std::optional<std::pair<Vec3, std::uint64_t>> measuredAt_; ///< The ear, and the scene's revision.
};

} // namespace corbel
