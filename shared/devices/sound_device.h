// OpenAL: the speakers, voices on them, and one reverberation. It knows nothing of levels.
#pragma once

#include "assets/sound_files.h"
#include "core/camera.h"

#include <memory>

namespace corbel {

enum class SoundOutput {
    Speakers,
    Samples, ///< Nothing is heard, and render() gives what would be.
};

inline constexpr int renderedRate = 48000;

/// How one voice sounds. Gains are shares of amplitude.
struct VoiceMix {
    std::optional<Vec3> position; ///< Without one it is heard from all around.
    double gain = 1;
    double directGain = 1; ///< Only of what comes straight to the ear, and not of its reverberation.
    double trebleGain = 1;
    double rate = 1;
};

class SoundDevice {
public:
    using Buffer = unsigned;
    using Voice = unsigned;

    /// Null if the machine has no such device.
    static std::unique_ptr<SoundDevice> open(SoundOutput output);
    ~SoundDevice();
    Q_DISABLE_COPY_MOVE(SoundDevice)

    /// Call before the others, since a program may have several devices.
    void makeCurrent() const;
    Buffer upload(const Samples& samples) const;
    /// No voice may be playing it.
    void release(Buffer buffer) const;
    /// 0 if there is no room for another.
    Voice start(Buffer buffer, bool loops, const VoiceMix& mix) const;
    void adjust(Voice voice, const VoiceMix& mix) const;
    bool isPlaying(Voice voice) const;
    void stop(Voice voice) const;

    void setEar(const Camera& ear, double gain) const;
    /// `seconds` is the time to fall by 60 dB, and `delay` that of the first echo.
    void setReverberation(double gain, double seconds, double delay) const;
    /// Left and right in turn.
    std::vector<float> render(int frames) const;

private:
    struct Handles;
    explicit SoundDevice(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
};

} // namespace corbel
