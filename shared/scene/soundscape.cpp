#include "scene/soundscape.h"

#include <algorithm>

namespace corbel {

Soundscape soundscapeOf(const World& world) {
    Soundscape soundscape{.music = world.settings().music, .ambience = world.settings().ambience};
    std::ranges::copy_if(world.all<Sound>(), std::back_inserter(soundscape.loops),
                         [](const Sound& sound) { return sound.on && !sound.playsOnce(); });
    return soundscape;
}

double fadeAt(double distance, double range) {
    return 1 - glm::smoothstep(range / 2, range, distance);
}

double spreadAt(double distance, double range) {
    const double near = std::max(range / 10, 1.0);
    return near / std::max(distance, near);
}

} // namespace corbel
