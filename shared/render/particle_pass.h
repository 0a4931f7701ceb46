// Draws the particles of one source, as quads that face the viewer.
#pragma once

#include "render/draws.h"

namespace corbel {

struct View;

/// The depth behind them must be bound, and blending must take colours that are multiplied by their alpha.
void drawParticles(Frame& frame, const View& view, const Particles& source);

} // namespace corbel
