// Draws a surface of water, from above or from beneath.
#pragma once

#include "render/draws.h"

namespace corbel {

struct View;

/// The picture behind it must be bound.
void drawWater(Frame& frame, const View& view, const Draw& surface);

/// What water shows where nothing can be seen through it, with the exposure applied.
Vec3 deepColourOf(const Frame& frame, const Water& water);

} // namespace corbel
