// Where the particles of a source are at a moment. That follows from the time alone, so nothing is kept from frame to
// frame, an edit shows at once, and a replay looks the same.
#pragma once

#include "world/objects/particles.h"

#include <vector>

namespace corbel {

struct Particle {
    Vec3 start;
    Vec3 position;
    Vec3 velocity;
    double size = 0;
    double age = 0;    ///< The share of its life that is over.
    double chance = 0; ///< From 0 to 1, and its own for life.
};

/// The source has always been running.
std::vector<Particle> particlesAt(const Particles& source, double time);

} // namespace corbel
