// Sound as OpenAL renders it, and what can be measured of it.
#pragma once

#include "devices/sound_mixer.h"
#include "game/session.h"

namespace corbel {

struct Recording {
    std::vector<float> samples; ///< Left and right in turn.

    /// The root mean square between two times, of one side or with -1 of both.
    double level(double from, double to, int side = -1) const;
    /// The amplitude of one frequency between two times, in the sum of both sides.
    double tone(double hertz, double from, double to) const;
    /// The times at which it gets loud after having been quiet for a sixth of a second.
    std::vector<double> onsets() const;
};

class Listener {
public:
    Listener();

    /// The level's own sounds, from a still camera.
    Recording hear(const Scene& scene, const Camera& ear, double seconds, const std::vector<SoundCue>& cues = {});
    /// As the player does, for as long as the replay lasts. `eachFrame` is called 60 times a second.
    Recording hear(Session& session, const QString& replay, const std::function<void()>& eachFrame = {});

    QString warnings;
    SoundMixer mixer;
};

/// A mono 16-bit WAV file of sines, each with an amplitude of 0.25.
QByteArray toneWav(const std::vector<double>& hertz, double seconds = 1);

} // namespace corbel
