// All that can be heard at one moment, as plain data. The game or the editor makes it, and a mixer plays it.
#pragma once

#include "world/world.h"

namespace corbel {

/// Something that is heard once.
struct SoundCue {
    QString name; ///< A sound's. Without one it is a footstep on whatever is under its position.
    Vec3 position;
    bool isEverywhere = false;
    ObjectId maker = 0; ///< The sound goes with this entity, and is not muffled by it.
    double volume = 1;
    double rate = 1;
    double range = 30;
    long serial = 0; ///< They count up through a game, so that none is played twice.
    double time = 0;
};

struct Soundscape {
    std::vector<Sound> loops;   ///< Those that are on, in order of id.
    std::vector<SoundCue> cues; ///< The latest.
    QString music;
    QString ambience;
};

/// As a game of it would start.
Soundscape soundscapeOf(const World& world);

/// The share of its amplitude that reaches this far from a sound of that range, apart from its spreading.
double fadeAt(double distance, double range);
/// What spreading leaves of it: all within a tenth of its range or a metre, and half at twice that.
double spreadAt(double distance, double range);

} // namespace corbel
