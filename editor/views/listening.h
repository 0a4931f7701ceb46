// The editor's sound: that of a walk, the level as it is heard from the camera, and a sound that is tried out.
#pragma once

#include "devices/sound_mixer.h"

#include <QElapsedTimer>
#include <QTimer>

namespace corbel {

class Workspace;

class Listening : public QObject {
public:
    /// Registers its commands.
    explicit Listening(Workspace& workspace);

    /// Call when a walk has begun or ended.
    void restart();
    /// It opens the device when it is first wanted.
    SoundMixer& mixer();

    SoundOutput output = SoundOutput::Speakers;

private:
    void tick();

    Workspace& workspace_;
    std::optional<SoundMixer> mixer_;
    bool listens_ = false;
    std::vector<SoundCue> tried_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace corbel
